import { existsSync } from "node:fs";
import { cp, mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { buildPacks } from "../packs/build.ts";
import { ROOT } from "../project.ts";
import { bundleSystem } from "./bundle.ts";

const COPIED = ["system.json", "lang", "LICENSE", "CREDITS.md"];
const FROM_PACK_BUILD = ["packs", "icons", "translations"];

/** Writes the folder that Foundry loads. A quick build keeps what the pack build has written. */
export async function buildSystem(outDir: string, { quick = false }: { quick?: boolean } = {}): Promise<void> {
  const keepPacks = quick && FROM_PACK_BUILD.every((name) => existsSync(join(outDir, name)));
  await mkdir(outDir, { recursive: true });
  for (const name of await readdir(outDir)) {
    if (!(keepPacks && FROM_PACK_BUILD.includes(name))) await rm(join(outDir, name), { recursive: true });
  }

  await bundleSystem(outDir);
  for (const name of COPIED) await cp(join(ROOT, name), join(outDir, name), { recursive: true });
  await cp(join(ROOT, "art/backdrops"), join(outDir, "backdrops"), {
    recursive: true,
    filter: (file) => !file.endsWith(".svg"),
  });
  if (!keepPacks) await buildPacks(outDir);
}
