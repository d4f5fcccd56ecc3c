import { readFile, writeFile } from "node:fs/promises";
import { dirname, join, relative, resolve, sep } from "node:path";
import { compile } from "sass";
import { build, type Plugin, type Rolldown } from "vite";
import { ROOT } from "../project.ts";

/** Foundry stores a roll, and a choice of sheet, by the name of its class. */
const keepNames = { class: true, function: false };

/**
 * Left alone, each `import()` would split off the files that it shares with another, into dozens of small requests
 * that compress badly. Each part takes what it matches and what that imports, unless an earlier part has it.
 */
const PARTS: Rolldown.CodeSplittingGroup[] = [
  { name: "start", tags: ["$initial"] },
  { name: "bar", test: /story[\\/]views[\\/]bar-view/ },
  { name: "bar-oubliettes", test: /oubliettes[\\/]views[\\/]bar-view/ },
  { name: "bar-lethe", test: /lethe[\\/]views[\\/]bar-view/ },
  { name: "play", test: /(contents|actions|calls|window-support|tours|first-steps)\.ts$/ },
];

/** Bundles src/main.ts and its styles into system.mjs, system.css and fonts/. What loads on first use is in scripts/. */
export async function bundleSystem(outDir: string, root: string = ROOT): Promise<void> {
  await build({
    root,
    configFile: false,
    logLevel: "warn",
    base: "./",
    publicDir: false,
    plugins: [urlsAsWritten(), fontLicences(root)],
    build: {
      // Only a library is spared Vite's wrapper around every `import()`. Its fonts stay files by `?no-inline`.
      lib: { entry: join(root, "src/main.ts"), formats: ["es"] },
      cssMinify: true,
      outDir,
      emptyOutDir: false,
      target: "es2023",
      // For older browsers, light-dark() would be rewritten into variables that nothing defines.
      cssTarget: ["chrome132", "firefox128", "safari17.5"],
      sourcemap: true,
      assetsInlineLimit: 0,
      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: {
        // No other part may import the entry, since a server can give it another address and it would then run twice.
        preserveEntrySignatures: "strict",
        // The pack build draws these, next to the stylesheet.
        external: [/^(\.\/)?icons\//],
        checks: { bundlerTimings: false },
        output: {
          codeSplitting: { groups: PARTS },
          entryFileNames: "system.mjs",
          // The hash keeps a browser from mixing the cached parts of two releases.
          chunkFileNames: "scripts/[name]-[hash].mjs",
          // The usual path leads from the output to the checkout, and so differs from one machine to the next.
          sourcemapPathTransform: (source, map) => relative(root, resolve(dirname(map), source)).replaceAll(sep, "/"),
          assetFileNames: ({ names }) => (names[0]?.endsWith(".css") ? "system.css" : "fonts/[name][extname]"),
          minify: { mangle: { keepNames }, compress: { keepNames, target: "es2023" }, codegen: true },
        },
      },
    },
  });
  const { css } = compile(join(root, "styles/windows.scss"), { style: "compressed" });
  await writeFile(join(outDir, "windows.css"), css);
}

/** Vite's own Sass loader would rewrite each url() as relative to the partial that holds it. */
function urlsAsWritten(): Plugin {
  return {
    name: "urls-as-written",
    enforce: "pre",
    load: { filter: { id: /\.scss$/ }, handler: (file) => compile(file).css },
  };
}

/** The Open Font License asks that each font travels with it. */
function fontLicences(root: string): Plugin {
  return {
    name: "font-licences",
    async generateBundle(_options: unknown, bundle: Rolldown.OutputBundle): Promise<void> {
      const sources = Object.values(bundle).flatMap((file) => (file.type === "asset" ? file.originalFileNames : []));
      const families = new Set(sources.flatMap((source) => /@fontsource\/([^/]+)/.exec(source)?.[1] ?? []));
      for (const family of families) {
        const source = await readFile(join(root, "node_modules/@fontsource", family, "LICENSE"));
        this.emitFile({ type: "asset", fileName: `fonts/${family}-LICENSE.txt`, source });
      }
    },
  };
}
