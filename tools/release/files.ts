import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { zipSync } from "fflate";
import { zipNameOf, type Manifest } from "./manifest.ts";

type Files = Record<string, Uint8Array>;

function filesIn(folder: string): Files {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort();
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path))]));
}

/** The manifest and the zip of a built system, by file name. The same build gives the same bytes anywhere. */
export function releaseFiles(system: string, manifest: Manifest): Files {
  const published = { "system.json": Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`) };
  // A zip holds local time, so this date is local too.
  const mtime = new Date(2000, 0, 1);
  return { ...published, [zipNameOf(manifest)]: zipSync({ ...filesIn(system), ...published }, { level: 9, mtime }) };
}
