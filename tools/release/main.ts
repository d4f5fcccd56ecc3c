// npm run release [-- --out DIR]
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import source from "../../system.json";
import { buildSystem } from "../build/system.ts";
import { ROOT } from "../project.ts";
import { reporting } from "../report.ts";
import { releaseManifest } from "./manifest.ts";
import { zipFolder } from "./zip.ts";

await reporting(async () => {
  const { out } = parseArgs({ options: { out: { type: "string", default: join(ROOT, "release") } } }).values;
  const zipName = `${source.id}.zip`;
  const manifest = `${JSON.stringify(releaseManifest(source, zipName, process.env), null, 2)}\n`;

  // Built afresh: a Foundry that has opened dist/ has written to its packs.
  const system = await mkdtemp(join(tmpdir(), `${source.id}-`));
  try {
    await buildSystem(system);
    await writeFile(join(system, "system.json"), manifest);
    await mkdir(out, { recursive: true });
    await writeFile(join(out, zipName), zipFolder(system));
    await writeFile(join(out, "system.json"), manifest);
  } finally {
    await rm(system, { recursive: true, force: true });
  }
  console.log(`Wrote ${zipName} and system.json in ${resolve(out)}`);
});
