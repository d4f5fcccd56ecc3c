import { existsSync, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { readJsonObject } from "../json.ts";

export interface Machine {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
}

const ASK = `Give --data the "User Data Path" shown in Foundry's Application Configuration.`;

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** Data/systems, from Foundry's user data folder or either of the two folders that people take for it. */
export function systemsFolderIn(given: string): string {
  const folder = resolve(given);
  if (given === "" || !isFolder(folder)) throw new Error(`There is no folder "${given}". ${ASK}`);
  if (basename(folder) === "systems" && basename(dirname(folder)) === "Data") return folder;
  if (isFolder(join(folder, "Data"))) return join(folder, "Data", "systems");
  if (basename(folder) === "Data") return join(folder, "systems");
  // Foundry fills an empty folder when it first starts there.
  if (readdirSync(folder).length === 0) return join(folder, "Data", "systems");
  throw new Error(`${folder} is not Foundry's user data folder: it has no Data folder. ${ASK}`);
}

/** Data/systems of the Foundry on this machine. */
export function findSystemsFolder(
  machine: Machine = { platform: process.platform, home: homedir(), env: process.env },
): string {
  if (machine.env.FOUNDRY_VTT_DATA_PATH) return systemsFolderIn(machine.env.FOUNDRY_VTT_DATA_PATH);
  const places = usualPlaces(machine);
  const found = places.find(isFolder);
  if (!found) throw new Error(`Found no Foundry user data folder at ${places.join(" or ")}. ${ASK}`);
  return systemsFolderIn(movedTo(found) ?? found);
}

function usualPlaces({ platform, home, env }: Machine): string[] {
  if (platform === "win32") return [join(env.LOCALAPPDATA || join(home, "AppData", "Local"), "FoundryVTT")];
  if (platform === "darwin") return [join(home, "Library", "Application Support", "FoundryVTT")];
  return [join(env.XDG_DATA_HOME || join(home, ".local", "share"), "FoundryVTT"), join(home, "FoundryVTT")];
}

/** When its user moves the data, Foundry leaves the new address in the usual place. */
function movedTo(folder: string): string | undefined {
  const options = join(folder, "Config", "options.json");
  if (!existsSync(options)) return undefined;
  const { dataPath } = readJsonObject(options);
  return typeof dataPath === "string" && dataPath ? resolve(folder, dataPath) : undefined;
}
