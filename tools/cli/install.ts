import { existsSync, lstatSync, readdirSync } from "node:fs";
import { cp, mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { id } from "../../system.json";
import { readJsonObject } from "../json.ts";
import { messageOf } from "../report.ts";

/** Copies the built system into Foundry's Data/systems, and returns where it is. A failure changes nothing there. */
export async function installSystem(built: string, systems: string): Promise<string> {
  const target = join(systems, id);
  const obstacle = obstacleAt(target);
  if (obstacle) throw new Error(`Nothing was installed: ${target} ${obstacle}. Move it away and try again.`);

  await mkdir(systems, { recursive: true });
  // Beside the target, so that the swap is two renames on one disk.
  const staging = await mkdtemp(join(systems, `.${id}-`));
  const [fresh, earlier] = [join(staging, "new"), join(staging, "earlier")];
  try {
    await cp(built, fresh, { recursive: true });
    if (existsSync(target)) await rename(target, earlier);
    await rename(fresh, target);
  } catch (cause) {
    // Should this fail too, its error says where the earlier copy is, and the clean-up below is not reached.
    if (existsSync(earlier)) await rename(earlier, target);
    await rm(staging, { recursive: true, force: true });
    throw new Error(`Nothing was installed: ${messageOf(cause)}\nIf Foundry is running, close it and try again.`, {
      cause,
    });
  }
  await rm(staging, { recursive: true, force: true });
  return target;
}

/** Why what is at the target must not be replaced, unless it is nothing or an earlier copy of this system. */
function obstacleAt(target: string): string | undefined {
  const found = lstatSync(target, { throwIfNoEntry: false });
  if (!found) return undefined;
  if (found.isSymbolicLink()) return "is a link";
  if (!found.isDirectory()) return "is a file";
  const names = readdirSync(target);
  if (names.length === 0) return undefined;
  if (names.includes(".git") || names.includes("package.json")) return "is a source checkout";
  if (!names.includes("system.json")) return "has no system.json, so it is not a copy of this system";
  return readJsonObject(join(target, "system.json")).id === id ? undefined : "holds another system";
}
