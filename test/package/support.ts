import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, sep } from "node:path";
import { afterAll } from "vitest";

type Files = Record<string, string | Uint8Array>;

/** Call once in a test file. Gives a function that makes a temporary folder holding `{ path: text }`. */
export function scratchFolders() {
  const parent = mkdtempSync(join(tmpdir(), "oubliettes lethe "));
  afterAll(() => rmSync(parent, { recursive: true, force: true }));
  return (files: Files = {}) => folderIn(parent, files);
}

export function folderIn(parent: string, files: Files) {
  const folder = mkdtempSync(join(parent, "test-"));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export function pathsIn(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
}

export function filesIn(folder) {
  return Object.fromEntries(pathsIn(folder).map((path) => [path, readFileSync(join(folder, path), "latin1")]));
}
