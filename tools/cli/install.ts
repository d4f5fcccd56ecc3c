import { existsSync } from "node:fs";
import { chmod, cp, lstat, mkdir, mkdtemp, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { id } from "../../system.json";
import { explain, notInstalled } from "./advice.ts";
import { obstacleAt } from "./obstacle.ts";

export interface Installed {
  folder: string;
  /** What remains of the earlier copy, if it could not be removed. */
  leftover: string | undefined;
}

const OWNER_ALL = 0o700;
const OWNER_READ_WRITE = 0o600;

/** Copies the built system into Foundry's Data/systems. A failure changes nothing there. */
export async function installSystem(built: string, systems: string): Promise<Installed> {
  const folder = join(systems, id);
  let staging: string;
  try {
    const obstacle = obstacleAt(folder, built);
    if (obstacle) throw new Error(`${folder} ${obstacle}. Move it away and try again.`);
    await mkdir(systems, { recursive: true });
    // Beside the target, so that the swap is two renames on one disk.
    staging = await mkdtemp(join(systems, `.${id}-`));
  } catch (cause) {
    throw notInstalled(cause);
  }

  const [fresh, earlier] = [join(staging, "new"), join(staging, "earlier")];
  try {
    await cp(built, fresh, { recursive: true });
    // The command's own files may be read-only, and Foundry writes to every pack that it opens.
    await makeWritable(fresh);
    if (existsSync(folder)) await move(folder, earlier);
    await move(fresh, folder);
  } catch (cause) {
    if (existsSync(earlier)) await putBack(earlier, folder);
    await discard(staging);
    throw notInstalled(cause);
  }
  return { folder, leftover: await discard(staging) };
}

async function putBack(earlier: string, folder: string): Promise<void> {
  try {
    await move(earlier, folder);
  } catch (cause) {
    throw notInstalled(`${explain(cause)}\nThe earlier copy is whole, in ${earlier}. Move it back to ${folder}.`);
  }
}

/** A folder cannot change its parent while it is read-only. */
async function move(from: string, to: string): Promise<void> {
  const { mode } = await lstat(from);
  if ((mode & OWNER_ALL) === OWNER_ALL) return rename(from, to);
  await chmod(from, mode | OWNER_ALL);
  try {
    await rename(from, to);
  } finally {
    await chmod(existsSync(from) ? from : to, mode);
  }
}

/** Links are not followed, as what they lead to is not ours. */
async function makeWritable(path: string): Promise<void> {
  const found = await lstat(path);
  if (found.isSymbolicLink()) return;
  const rights = found.isDirectory() ? OWNER_ALL : OWNER_READ_WRITE;
  if ((found.mode & rights) !== rights) await chmod(path, found.mode | rights);
  if (found.isDirectory()) for (const name of await readdir(path)) await makeWritable(join(path, name));
}

/** Gives the folder back if it will not go, which is no reason to fail an install or to hide why one failed. */
async function discard(folder: string): Promise<string | undefined> {
  // Another user's files cannot be made writable, yet may still be removable.
  await makeWritable(folder).catch(() => undefined);
  return rm(folder, { recursive: true, force: true }).then(
    () => undefined,
    () => folder,
  );
}
