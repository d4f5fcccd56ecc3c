import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { ROOT, filesUnder } from "../../tools/packs/project.ts";

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "oubliettes-lethe-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A copy of everything that the pack build reads, for a test to change. */
export function copyOfProject() {
  const root = scratch();
  for (const path of ["packs", "art", "docs/rules.md", "CREDITS.md", "system.json"]) {
    cpSync(join(ROOT, path), join(root, path), { recursive: true });
  }
  return root;
}

/** Puts The Last Ferry, as it was once written in YAML with a guide beside it, in the place of its text. */
export function withYamlAdventure(root) {
  rmSync(join(root, "packs/lethe/adventure"), { recursive: true });
  cpSync(join(import.meta.dirname, "fixtures/yaml-adventure"), join(root, "packs/lethe/adventure"), {
    recursive: true,
  });
  return root;
}

export function edit(file, from, to) {
  const before = readFileSync(file, "utf8");
  if (!before.includes(from)) throw new Error(`${file} does not contain ${from}`);
  writeFileSync(file, before.replace(from, to));
}

export const contentsOf = (folder) =>
  Object.fromEntries(filesUnder(folder).map((file) => [file.slice(folder.length), readFileSync(file, "latin1")]));
