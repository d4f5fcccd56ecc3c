// Writes what a language's folder lacks, and keeps every translation that it has.
import { mkdirSync, writeFileSync } from "node:fs";
import { stringify } from "yaml";
import { within } from "../check.ts";
import type { Loaded } from "../load.ts";
import { RECORD, pathOf, readRecord, readTranslation } from "./language.ts";
import { groupsOf, hashesOf, isPairs, originalsOf, skeletonOf } from "./originals.ts";
import { readPairs, writePairs } from "./pairs.ts";

/** With `accept`, the Markdown files are recorded as translations of today's English. */
export function writeSkeleton(loaded: Loaded, language: string, accept = false): void {
  const write = (file: string, text: string): void => writeFileSync(pathOf(loaded, language, file), text);
  const record = readRecord(loaded, language);
  mkdirSync(pathOf(loaded, language, ""), { recursive: true });
  for (const original of originalsOf(loaded)) {
    const { file } = original;
    const written = readTranslation(loaded, language, original);
    if (isPairs(original)) {
      const pairs = within(file, () => readPairs(written, language));
      write(file, writePairs(groupsOf(original), pairs, language));
      continue;
    }
    if (!written) write(file, skeletonOf(original, loaded.root, language));
    if (!written || accept) record[file] = hashesOf(original, loaded.root);
    write(RECORD, `# Written by npm run translate. Each hash is of a section's English.\n${stringify(record)}`);
  }
}
