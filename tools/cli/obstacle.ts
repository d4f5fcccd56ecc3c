// Tells an earlier copy of this system from what must not be replaced.
import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { id } from "../../system.json";

/** The id in a manifest. One that an interrupted copy cut short may still begin with it. */
function idIn(file: string): unknown {
  const text = new TextDecoder().decode(readFileSync(file));
  try {
    const manifest: unknown = JSON.parse(text);
    return typeof manifest === "object" && manifest !== null && "id" in manifest ? manifest.id : null;
  } catch {
    return /"id"\s*:\s*"([^"]*)"/.exec(text)?.[1];
  }
}

/** Why what is at the target must not be replaced, unless it is nothing or an earlier copy of what is in `built`. */
export function obstacleAt(target: string, built: string): string | undefined {
  const found = lstatSync(target, { throwIfNoEntry: false });
  if (!found) return undefined;
  if (found.isSymbolicLink()) return "is a link";
  if (!found.isDirectory()) return "is a file";
  const names = readdirSync(target);
  if (names.length === 0) return undefined;
  if (names.includes(".git") || names.includes("package.json")) return "is a source checkout";
  if (!names.includes("system.json")) return "has no system.json, so it is not a copy of this system";

  const earlier = idIn(join(target, "system.json"));
  if (earlier !== undefined) return earlier === id ? undefined : "holds another system";
  const ours = readdirSync(built);
  const stranger = names.find((name) => !ours.includes(name));
  return stranger && `has a damaged system.json, and holds ${stranger}, which is no part of this system`;
}
