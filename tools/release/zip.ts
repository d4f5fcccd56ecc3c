import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { zipSync } from "fflate";

/** Zips what is in a folder. The same files give the same bytes, whenever and wherever they are zipped. */
export function zipFolder(folder: string): Uint8Array {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort();
  // A zip holds local time, so this date is local too.
  const mtime = new Date(2000, 0, 1);
  return zipSync(Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path))])), {
    level: 9,
    mtime,
  });
}
