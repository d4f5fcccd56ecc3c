import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";

/** The entries of a compiled pack, folders included, as Foundry's own tool reads them. */
export async function readPack(folder) {
  // Opening a LevelDB locks it and writes to it, so open a copy.
  const scratch = await mkdtemp(join(tmpdir(), "oubliettes-lethe-"));
  const entries = [];
  try {
    await cp(folder, join(scratch, "pack"), { recursive: true });
    await extractPack(join(scratch, "pack"), join(scratch, "unused"), {
      transformEntry: (entry) => {
        entries.push(entry);
        return false;
      },
    });
  } finally {
    await rm(scratch, { recursive: true });
  }
  return entries;
}
