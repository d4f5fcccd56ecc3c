import { readFileSync } from "node:fs";
import { messageOf } from "./report.ts";

/** Reads a file that holds one JSON object, naming the file if it does not. */
export function readJsonObject(file: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(new TextDecoder().decode(readFileSync(file)));
    if (typeof value !== "object" || value === null) throw new Error("it holds no JSON object");
    return { ...value };
  } catch (cause) {
    throw new Error(`Cannot read ${file}: ${messageOf(cause)}`, { cause });
  }
}
