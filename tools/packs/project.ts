// Where the sources live, and how they are read.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { YAMLError, parse } from "yaml";
import { SourceError, fields, list, oneOf, text, within } from "./shape.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SYSTEM_ID = "oubliettes-lethe";

const packType = oneOf("Actor", "Item", "RollTable", "JournalEntry", "Scene", "Adventure");

export interface Pack {
  name: string;
  type: ReturnType<typeof packType>;
}

export function readManifest(root: string): { version: string; packs: Pack[] } {
  const manifest = fields(JSON.parse(readFileSync(path.join(root, "system.json"), "utf8")));
  const pack = (value: unknown): Pack => ({ name: text(fields(value).name), type: packType(fields(value).type) });
  return within("system.json", () => ({ version: text(manifest.version), packs: list(pack)(manifest.packs) }));
}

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
