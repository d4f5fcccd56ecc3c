// npm run release [-- --repository URL] [--tag TAG] [--out DIR]
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import source from "../../system.json";
import { buildSystem } from "../build/system.ts";
import { ROOT } from "../project.ts";
import { reporting } from "../report.ts";
import { releaseFiles } from "./files.ts";
import { releaseManifest, zipNameOf } from "./manifest.ts";

await reporting(async () => {
  const { out, ...publication } = parseArgs({
    options: {
      repository: { type: "string" },
      tag: { type: "string" },
      out: { type: "string", default: join(ROOT, "release") },
    },
  }).values;
  const manifest = releaseManifest(source, publication);

  // Built afresh: a Foundry that has opened dist/ has written to its packs.
  const system = await mkdtemp(join(tmpdir(), `${source.id}-`));
  try {
    await buildSystem(system);
    await mkdir(out, { recursive: true });
    for (const [name, bytes] of Object.entries(releaseFiles(system, manifest))) await writeFile(join(out, name), bytes);
  } finally {
    await rm(system, { recursive: true, force: true });
  }
  console.log(`Wrote ${zipNameOf(source)} and system.json in ${resolve(out)}`);
  console.log(
    typeof manifest.manifest === "string"
      ? `Once both are in the release v${source.version}, the manifest URL is ${manifest.manifest}`
      : "The zip can be unpacked by hand. For a manifest URL, run this again with --repository.",
  );
});
