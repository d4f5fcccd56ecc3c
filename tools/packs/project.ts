// Where the sources live, and how they are read.
import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { YAMLError, parse } from "yaml";
import * as z from "zod";
import { SourceError, check, within } from "./check.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SYSTEM_ID = "oubliettes-lethe";
export const TRANSLATIONS = "packs/translations";

const packEntry = z.object({
  name: z.string(),
  type: z.enum(["Actor", "Item", "RollTable", "JournalEntry", "Scene", "Adventure"]),
});
export type Pack = z.infer<typeof packEntry>;

const manifest = z.object({
  version: z.string(),
  packs: z.array(packEntry),
  languages: z.array(z.object({ lang: z.string() })).default([]),
});

export const readManifest = (root: string): z.infer<typeof manifest> =>
  within("system.json", () => check(manifest, JSON.parse(readFileSync(path.join(root, "system.json"), "utf8"))));

/** The folder of a pack's sources, under packs/. */
export function sourceFolder(pack: string): string {
  if (pack === "delvers") return "oubliettes/delvers";
  if (pack === "survivors") return "lethe/survivors";
  return pack.replace("-", "/");
}

/** Every file under a folder but hidden ones, sorted, so that two builds agree. */
export function filesUnder(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.name.startsWith("."))
    .flatMap((entry) =>
      entry.isDirectory() ? filesUnder(path.join(folder, entry.name)) : path.join(folder, entry.name),
    )
    .toSorted();
}

export const isYaml = (file: string): boolean => /\.ya?ml$/.test(file);

export const isMarkdown = (file: string): boolean => file.endsWith(".md");

export function readYaml(file: string): unknown {
  try {
    return parse(readFileSync(file, "utf8"));
  } catch (error) {
    if (error instanceof YAMLError) throw new SourceError(`not valid YAML: ${error.message}`);
    throw error;
  }
}

export const MAX_MEGABYTES = 2;

/** Reads a text or an export that a user wrote or named. */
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
