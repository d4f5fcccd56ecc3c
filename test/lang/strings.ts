import { readFileSync } from "node:fs";

export const ROOT = new URL("../../", import.meta.url);

export const read = (path) => readFileSync(new URL(path, ROOT), "utf8");

export const manifest = JSON.parse(read("system.json"));

const flatten = (tree, prefix = "") =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "object" ? flatten(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );

/** A language file, by dotted key. */
export const stringsIn = (path): Record<string, string> => Object.fromEntries(flatten(JSON.parse(read(path))));

export const english = stringsIn("lang/en.json");

export const placeholders = (text) => [...new Set<string>(text.match(/(?<={)\w+(?=})/g))].toSorted();

/** The key that the code asks for. `other` alone is no plural: it is also a kind of reward. */
export function stem(key) {
  const base = key.replace(/\.(one|other)$/, "");
  return `${base}.one` in english ? base : key;
}
