// Vitest's global setup: bundles the system and the table's page from source, and reads the packs, once for each run.
import { join } from "node:path";
import { build } from "vite";
import { loadPacks } from "../../../tools/packs/load.ts";
import { translationFiles } from "../../../tools/packs/translations/build.ts";
import { ROOT } from "../../../tools/project.ts";

async function bundle(entry: string) {
  const { output } = await build({
    root: ROOT,
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    plugins: [{ name: "no-styles", enforce: "pre", load: { filter: { id: /\.scss$/ }, handler: () => "" } }],
    // The helper that Vite adds to a dynamic import names it, and never reads it here.
    define: { "import.meta": "{}" },
    build: {
      write: false,
      minify: false,
      sourcemap: "hidden",
      target: "es2023",
      modulePreload: false,
      rolldownOptions: {
        input: join(ROOT, entry),
        external: ["handlebars"],
        preserveEntrySignatures: "strict",
        checks: { bundlerTimings: false },
        output: { format: "cjs", strict: true, keepNames: true, codeSplitting: false, entryFileNames: "bundle.js" },
      },
    },
  });
  return { code: output[0].code, map: output[0].map.toString() };
}

export default async function setup(project) {
  const provide = async () => {
    const [system, page] = await Promise.all(["src/main.ts", "test/node/support/page.ts"].map(bundle));
    project.provide("bundles", { system, page });
    const loaded = loadPacks(ROOT);
    project.provide("packs", JSON.stringify(loaded.packs));
    project.provide("translations", translationFiles(loaded));
  };
  await provide();
  project.onTestsRerun(provide);
}
