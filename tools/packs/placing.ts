// What adding a character and adding a story have in common.
import { existsSync } from "node:fs";
import path from "node:path";
import { SourceError } from "./shape.ts";

export interface AddOptions {
  /** The folder that holds the pack sources. */
  into: string;
  replace: boolean;
}

export interface Addition {
  name: string;
  file: string;
  content: string;
  change: "added" | "replaced" | "unchanged";
  /** What the user should know of it, such as what was left out. */
  notices: string[];
}

/** A character or story that is in a pack, or is about to be. */
export interface Resident {
  pack: string;
  file: string;
  /** Why it cannot be replaced, if it cannot. */
  fixed: string | undefined;
}

export const comesFrom = (file: string): string => `It comes from ${file}, so rename one of the two`;

export function freeFile(folder: string, name: string, extension: string, taken: Resident[]): string {
  const words = name.normalize("NFKD").replaceAll(/\p{M}/gu, "").toLowerCase();
  const stem = (words.match(/[a-z0-9]+/g) ?? ["unnamed"]).join("-").slice(0, 60);
  for (let copy = 1; ; copy += 1) {
    const file = path.join(folder, copy === 1 ? `${stem}.${extension}` : `${stem}-${copy}.${extension}`);
    if (!existsSync(file) && !taken.some((resident) => resident.file === file)) return file;
  }
}

export function requireReplaceable(name: string, { file, fixed }: Resident, { replace }: AddOptions): void {
  if (replace && !fixed) return;
  throw new SourceError(
    `a different "${name}" has the place of ${file}. ${fixed ?? "Rename this one, or pass --replace"}`,
  );
}
