import { readFile } from "node:fs/promises";
import { dirname, join, relative, resolve, sep } from "node:path";
import { compile } from "sass";
import { build, type Plugin, type Rolldown } from "vite";
import { ROOT } from "../project.ts";

/** Foundry stores a roll, and a choice of sheet, by the name of its class. */
const keepNames = { class: true, function: false };

/**
 * Bundles src/main.ts, with its templates, styles and fonts. The text format and printing are scripts of their own.
 *
 * Those two import the main script. If that were system.mjs, and a server added a query to its address, the browser
 * would run it twice. So system.mjs holds one line, which imports scripts/main.
 */
export async function bundleSystem(outDir: string, root: string = ROOT): Promise<void> {
  await build({
    root,
    configFile: false,
    logLevel: "warn",
    base: "./",
    publicDir: false,
    plugins: [urlsAsWritten(), bareTemplates(), retriedImports(), fontLicences(root)],
    build: {
      // Library mode keeps Vite from wrapping each `import()`. It would inline the fonts, but for their `?no-inline`.
      lib: { entry: join(root, "src/main.ts"), formats: ["es"] },
      cssMinify: true,
      // The text format bundles markdown-it and turndown, whose licences must travel with them.
      license: { fileName: "scripts/LICENSES.md" },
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
        preserveEntrySignatures: "strict",
        // The pack build draws these, next to the stylesheet.
        external: [/^(\.\/)?icons\//],
        checks: { bundlerTimings: false },
        output: {
          // All of story/ goes into the main script. Code that only the late scripts share would otherwise be a file too.
          codeSplitting: { groups: [{ name: "main", test: /src[\\/](main\.ts$|story[\\/])/ }] },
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
}

/** A browser remembers that an import failed, and never fetches that address again. So each try gets a new fragment. */
function retriedImports(): Plugin {
  return {
    name: "retried-imports",
    renderChunk: (code) => ({
      code: code.replace(/\bimport\(("\.[^"]+")\)/g, 'import($1 + "#" + Date.now())'),
      map: null,
    }),
  };
}

/** Vite's own Sass loader would rewrite each url() as relative to the partial that holds it. */
function urlsAsWritten(): Plugin {
  return {
    name: "urls-as-written",
    enforce: "pre",
    load: { filter: { id: /\.scss$/ }, handler: (file) => compile(file).css },
  };
}

/** A template's comments and indents are for its reader, and show nothing. */
function bareTemplates(): Plugin {
  async function handler(id: string): Promise<Rolldown.SourceDescription> {
    const source = await readFile(id.replace("?raw", ""), "utf8");
    return {
      code: `export default ${JSON.stringify(source.replace(/^ *\{\{![^}]*\}\}\n|^ +/gm, ""))};`,
      map: { mappings: "" },
    };
  }
  return { name: "bare-templates", enforce: "pre", load: { filter: { id: /\.hbs\?raw$/ }, handler } };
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
