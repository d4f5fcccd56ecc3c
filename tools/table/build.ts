/** Bundles the practice table's page into a static folder. */
import { existsSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const LICENSES = {
  "font-awesome": "@fortawesome/fontawesome-free/LICENSE.txt",
  handlebars: "handlebars/LICENSE",
  prosemirror: "prosemirror-view/LICENSE",
  signika: "@fontsource/signika/LICENSE",
};

export async function buildTable(outDir: string): Promise<void> {
  await build({
    configFile: false,
    root: fileURLToPath(new URL("browser", import.meta.url)),
    base: "./",
    logLevel: "warn",
    build: {
      outDir: resolve(outDir),
      emptyOutDir: true,
      target: "es2023",
      cssTarget: ["chrome132", "firefox128", "safari17.5"],
      // Documents and applications are known by their class names, and a readable stack helps whoever tripped the table.
      minify: false,
      modulePreload: false,
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  // Some packages export no path to their licence, so `resolve` would refuse it.
  const folders = createRequire(import.meta.url).resolve.paths("handlebars") ?? [];
  const locate = (file: string): string => folders.map((folder) => join(folder, file)).find(existsSync) ?? file;
  for (const [name, file] of Object.entries(LICENSES))
    await copyFile(locate(file), join(outDir, `LICENSE-${name}.txt`));
}
