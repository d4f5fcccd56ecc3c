// The compiler checks that every key which is asked for exists and gets its values. These check the other direction.
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { english, manifest, read, ROOT, stem } from "./strings.ts";

const keys = [...new Set(Object.keys(english).map(stem))];

const code = ["src", "templates"]
  .flatMap((folder) => readdirSync(new URL(folder, ROOT), { recursive: true }).map((name) => `${folder}/${name}`))
  .filter((path) => /\.(ts|hbs)$/.test(path))
  .map(read)
  .join("\n");

const has = (pattern) => new RegExp(pattern).test(code);

/** A key is written out whole, or is put together from its group's key and a word that the code holds. */
function isUsed(key) {
  if (has(`["']${key}["']`)) return true;
  const parts = key.split(".");
  return parts.some((word, index) => {
    const group = parts.slice(0, index).join("\\.");
    return index > 0 && has(`${group}\\.(["']|\\$\\{)`) && has(`["\\s]${word}(: |")`);
  });
}

test("every English string is asked for", () => {
  // A tour's step is named by the group that holds its title and its content.
  const asked = keys.filter((key) => key.startsWith("OL.")).map((key) => key.slice(3));
  const unused = asked.filter((key) => !isUsed(key.replace(/^(Tour\.\w+\.\w+)\.\w+$/, "$1")));
  expect(unused).toEqual([]);
  expect(["Sheet.neverAsked", "Refusal.neverAsked", "Kind.neverAsked"].filter(isUsed)).toEqual([]);
});

test("the manifest's document types, and no others, have names", () => {
  const types = Object.entries(manifest.documentTypes).flatMap(([document, subtypes]) =>
    Object.keys(subtypes).map((type) => `TYPES.${document}.${type}`),
  );
  expect(new Set(keys.filter((key) => !key.startsWith("OL.")))).toEqual(new Set(types));
});

test("every character and item has a placeholder for its description", () => {
  const types = ["delver", "survivor", ...Object.keys(manifest.documentTypes.Item)];
  expect(types.filter((type) => !english[`OL.Sheet.about.${type}`])).toEqual([]);
});
