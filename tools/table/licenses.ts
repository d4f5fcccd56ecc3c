/** The licences of the libraries that the practice table bundles, which go wherever it does. */
import { existsSync } from "node:fs";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { asData, asText } from "./shared/objects.ts";

/** The page takes only these packages' own files. */
const ALONE = {
  "font-awesome": "@fortawesome/fontawesome-free",
  handlebars: "handlebars",
  signika: "@fontsource/signika",
};

/** These are bundled with all that they depend on: the first in the page, and the second in the server. */
const WITH_DEPENDENCIES = {
  prosemirror: ["commands", "history", "keymap", "schema-list", "view"].map((part) => `prosemirror-${part}`),
  "sanitize-html": ["sanitize-html"],
};

const HERE = fileURLToPath(new URL(".", import.meta.url));

/** Some packages export no path to their own folder, so `resolve` would refuse them. */
function folderOf(name: string, from: string): string {
  const places = createRequire(join(from, "package.json")).resolve.paths(name) ?? [];
  const folder = places.map((place) => join(place, name)).find(existsSync);
  if (!folder) throw new Error(`The package ${name} is not installed.`);
  return folder;
}

const manifestIn = async (folder: string): Promise<Record<string, unknown>> =>
  asData(JSON.parse(await readFile(join(folder, "package.json"), "utf8")));

/** A package that ships no text of its licence is listed with the licence's name. */
async function licenseIn(folder: string): Promise<string> {
  const { name, license } = await manifestIn(folder);
  const file = (await readdir(folder)).find((each) => /^licen[cs]e/i.test(each));
  return `${asText(name)}\n\n${file ? await readFile(join(folder, file), "utf8") : asText(license)}\n`;
}

export async function writeLicenses(outDir: string): Promise<void> {
  const write = async (title: string, folders: Iterable<string>): Promise<void> => {
    const texts = await Promise.all(Array.from(folders, licenseIn));
    await writeFile(join(outDir, `LICENSE-${title}.txt`), texts.join("\n"));
  };
  for (const [title, name] of Object.entries(ALONE)) await write(title, [folderOf(name, HERE)]);
  for (const [title, names] of Object.entries(WITH_DEPENDENCIES)) {
    const folders = new Set(names.map((name) => folderOf(name, HERE)));
    for (const folder of folders) {
      const { dependencies } = await manifestIn(folder);
      for (const name of Object.keys(asData(dependencies))) folders.add(folderOf(name, folder));
    }
    await write(title, folders);
  }
}
