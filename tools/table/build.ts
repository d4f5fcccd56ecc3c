/** Bundles the practice table's page into a static folder. */
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { writeLicenses } from "./licenses.ts";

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
      // Documents and applications are known by their class names, and a readable stack helps whoever tripped the
      // table.
      minify: false,
      modulePreload: false,
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  await writeLicenses(outDir);
}
