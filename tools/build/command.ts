import { chmod } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { build } from "vite";
import { ROOT } from "../project.ts";

/** Bundles the `oubliettes-lethe` command, so that it runs on Node alone with the package's two dependencies. */
export async function buildCommand(file: string): Promise<void> {
  await build({
    root: ROOT,
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    ssr: { noExternal: true, external: ["ws", "classic-level"] },
    build: {
      ssr: join(ROOT, "tools/cli/main.ts"),
      outDir: dirname(file),
      emptyOutDir: false,
      target: "node20",
      rolldownOptions: { output: { entryFileNames: basename(file), codeSplitting: false } },
    },
  });
  await chmod(file, 0o755);
}
