import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { ROOT, filesUnder, readManifest, sourceFolder } from "../../tools/packs/project.ts";

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "oubliettes-lethe-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A copy of what the pack build reads, for a test to change. It has only the packs whose names match. */
export function copyOfProject(names: RegExp) {
  const root = scratch();
  const { version, packs: all } = readManifest(ROOT);
  const packs = all.filter(({ name }) => names.test(name));
  const folders = packs.map(({ name }) => `packs/${sourceFolder(name)}`);
  for (const path of [...folders, "packs/icons.yml", "docs/rules.md", "CREDITS.md"]) {
    cpSync(join(ROOT, path), join(root, path), { recursive: true });
  }
  symlinkSync(join(ROOT, "art"), join(root, "art"), "junction");
  writeFileSync(join(root, "system.json"), JSON.stringify({ version, packs }));
  return root;
}

/** The packs that each game's adventure is in or links to. */
export const OUBLIETTES = /oubliettes|delvers|backdrops/;
export const LETHE = /lethe|survivors|backdrops/;

export function edit(file, from, to) {
  const before = readFileSync(file, "utf8");
  if (!before.includes(from)) throw new Error(`${file} does not contain ${from}`);
  writeFileSync(file, before.replace(from, to));
}

export const contentsOf = (folder) =>
  Object.fromEntries(filesUnder(folder).map((file) => [file.slice(folder.length), readFileSync(file, "latin1")]));
