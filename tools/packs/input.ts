// Reads a file that a user has named.
import { readFileSync, statSync } from "node:fs";
import { SourceError } from "./shape.ts";

export const MAX_MEGABYTES = 2;

export function readInput(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new SourceError("there is no such file");
  if (!stats.isFile()) throw new SourceError("this is not a file");
  if (stats.size === 0) throw new SourceError("the file is empty");
  if (stats.size > MAX_MEGABYTES * 1e6) {
    throw new SourceError(
      `the file has ${stats.size} bytes, and the limit is ${MAX_MEGABYTES} MB for JSON and 1 MB for text`,
    );
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    if (error instanceof TypeError) throw new SourceError("not UTF-8 text; export it again, or save it as UTF-8");
    throw error;
  }
}
