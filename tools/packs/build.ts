// Compiles the sources in packs/ into Foundry's compendium databases, and draws the icons.
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { type Fields, fields } from "./check.ts";
import { type LoadedPack, loadPacks } from "./load.ts";
import { ROOT } from "./project.ts";
import { translationFiles } from "./translations/build.ts";

const COLLECTIONS = {
  Actor: "actors",
  Item: "items",
  RollTable: "tables",
  JournalEntry: "journal",
  Scene: "scenes",
  Adventure: "adventures",
};

const EMBEDDED: Record<string, string[]> = {
  actors: ["items", "effects"],
  items: ["effects"],
  tables: ["results"],
  journal: ["pages"],
};

/** Adds the database key to a document and to all it holds. The compiler skips a document without one. */
function withKeys(document: Fields, collections: string[], parentIds: string[] = []): Fields {
  const ids = [...parentIds, String(document._id)];
  const keyed: Fields = { ...document, _key: `!${collections.join(".")}!${ids.join(".")}` };
  for (const name of EMBEDDED[collections.at(-1) ?? ""] ?? []) {
    keyed[name] = fields
      .array()
      .parse(document[name])
      .map((child) => withKeys(child, [...collections, name], ids));
  }
  return keyed;
}

async function compile(pack: LoadedPack, destination: string): Promise<void> {
  const entries = [
    ...pack.documents.map((document) => withKeys(document, [COLLECTIONS[pack.type]])),
    ...pack.folders.map((folder) => withKeys(folder, ["folders"])),
  ];
  const scratch = await mkdtemp(path.join(tmpdir(), "oubliettes-lethe-pack-"));
  try {
    for (const [index, entry] of entries.entries()) {
      await writeFile(path.join(scratch, `${String(index).padStart(6, "0")}.json`), JSON.stringify(entry));
    }
    await rm(destination, { recursive: true, force: true });
    await compilePack(scratch, destination);

    let compiled = 0;
    await extractPack(destination, scratch, {
      transformEntry: () => {
        compiled += 1;
        return false;
      },
    });
    if (compiled !== entries.length) {
      throw new Error(`The pack ${pack.name} has ${entries.length} sources, but ${compiled} were compiled.`);
    }
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  // These hold times and would make two builds differ. The database opens without them.
  for (const file of ["LOCK", "LOG", "LOG.old"]) await rm(path.join(destination, file), { force: true });
}

/** Writes packs/, icons/ and translations/ in `outDir`. Nothing is written unless every source is sound. */
export async function buildPacks(outDir: string, root: string = ROOT): Promise<void> {
  const loaded = loadPacks(root);
  const { packs, icons } = loaded;
  await mkdir(path.join(outDir, "icons"), { recursive: true });
  for (const [name, svg] of icons) await writeFile(path.join(outDir, "icons", `${name}.svg`), svg);
  for (const pack of packs) await compile(pack, path.resolve(outDir, "packs", pack.name));
  await mkdir(path.join(outDir, "translations"), { recursive: true });
  for (const [file, json] of Object.entries(translationFiles(loaded))) await writeFile(path.join(outDir, file), json);
}
