// Reads and checks every source. Foundry's pack compiler checks nothing, so all the checking is here.
import path from "node:path";
import * as z from "zod";
import { SourceError, check, within } from "./check.ts";
import * as complete from "./documents.ts";
import type { Context, Document } from "./documents.ts";
import { type Target, linksAmong, packTargets } from "./links.ts";
import {
  type Pack,
  TRANSLATIONS,
  filesUnder,
  isMarkdown,
  isYaml,
  readInput,
  readManifest,
  readYaml,
  sourceFolder,
} from "./project.ts";
import { resolveDocument } from "./resolve.ts";
import { backdropSource, characterSource, itemSource, journalSource, tableSource } from "./sources.ts";
import { adventureFromText } from "./text-adventure.ts";
import type { Library } from "./text.ts";

export interface Entry {
  file: string;
  document: Document;
  folderName: string | undefined;
}

export interface LoadedPack extends Pack {
  documents: Document[];
  folders: Document[];
}

/** A file holds one document or a list of them. */
export function readSources<S>(file: string, schema: z.ZodType<S>): S[] {
  const value = readYaml(file);
  return Array.isArray(value) ? check(z.array(schema), value) : [check(schema, value)];
}

function readFile(file: string, pack: Pack, context: Context): Omit<Entry, "file">[] {
  const read = <S extends { name: string; folder?: string | undefined }>(
    schema: z.ZodType<S>,
    finish: (source: S, scope: string, context: Context) => Document,
  ): Omit<Entry, "file">[] =>
    readSources(file, schema).map((source) => ({
      document: within(JSON.stringify(source.name), () => finish(source, pack.name, context)),
      folderName: source.folder,
    }));

  return {
    Actor: () => read(characterSource, complete.actor),
    Item: () => read(itemSource, complete.item),
    RollTable: () => read(tableSource, complete.table),
    JournalEntry: () => read(journalSource, complete.journal),
    Scene: () => read(backdropSource, complete.backdrop),
    Adventure: () => {
      throw new SourceError("an adventure is one Markdown file, in the format of docs/text.md");
    },
  }[pack.type]();
}

export interface PackEntries {
  pack: Pack;
  entries: Entry[];
}

function addEntry(entries: Entry[], entry: Entry): void {
  const { _id, name } = entry.document;
  const twin = entries.find((other) => other.document._id === _id);
  if (twin) throw new SourceError(`"${name}" has the same id (${_id}) as an entry of ${twin.file}`);
  entries.push(entry);
}

const belongs = (file: string, pack: Pack): boolean => file.startsWith(`packs/${sourceFolder(pack.name)}/`);

const sourceFiles = (root: string): string[] =>
  filesUnder(path.join(root, "packs"))
    .map((file) => path.relative(root, file).replaceAll(path.sep, "/"))
    .filter((file) => !file.startsWith(`${TRANSLATIONS}/`));

function readYamlSources(context: Context): PackEntries[] {
  const { packs } = readManifest(context.root);
  const files = sourceFiles(context.root).filter((file) => file !== "packs/icons.yml" && !isMarkdown(file));
  for (const file of files) {
    if (!isYaml(file)) throw new SourceError(`${file}: sources are YAML or Markdown; for this, use npm run packs:add`);
    if (!packs.some((pack) => belongs(file, pack))) {
      throw new SourceError(`${file}: this folder belongs to no pack in system.json`);
    }
  }
  return packs.map((pack) => {
    const entries: Entry[] = [];
    for (const file of files.filter((other) => belongs(other, pack))) {
      within(file, () => {
        for (const entry of readFile(path.join(context.root, file), pack, context))
          addEntry(entries, { ...entry, file });
      });
    }
    return { pack, entries };
  });
}

export const targetsOf = (read: PackEntries[]): Target[] =>
  read.flatMap(({ pack, entries }) => entries.flatMap(({ document }) => packTargets(pack, document)));

export const readLibrary = (context: Context): Library => ({
  icons: context.icons,
  targets: targetsOf(readYamlSources(context)),
});

function addStories(read: PackEntries[], context: Context): void {
  const library = { icons: context.icons, targets: targetsOf(read) };
  const files = sourceFiles(context.root).filter(isMarkdown);
  for (const { pack, entries } of read.filter((one) => one.pack.type === "Adventure")) {
    for (const file of files.filter((other) => belongs(other, pack))) {
      within(file, () => {
        const document = adventureFromText(readInput(path.join(context.root, file)), pack.name, library, context);
        addEntry(entries, { file, document, folderName: undefined });
      });
    }
  }
}

export interface Loaded extends Context {
  packs: LoadedPack[];
  /** The same documents, with their Markdown and names as they were written. */
  sources: PackEntries[];
}

export function loadPacks(root: string): Loaded {
  const context = complete.readContext(root);
  const read = readYamlSources(context);
  addStories(read, context);
  const sources = structuredClone(read);
  const links = linksAmong(targetsOf(read));
  const packs = read.map(({ pack, entries }) => {
    if (entries.length === 0) throw new SourceError(`packs/${sourceFolder(pack.name)}: this pack has no sources`);
    for (const { file, document } of entries.filter((entry) => isYaml(entry.file))) {
      within(file, () => resolveDocument(document, links, context.icons));
    }
    const folderNames = new Set(entries.flatMap((entry) => entry.folderName ?? []));
    return {
      ...pack,
      documents: entries.map((entry) => entry.document),
      folders: [...folderNames].map((name) => complete.folder(name, pack.type, pack.name, context)),
    };
  });
  return { ...context, packs, sources };
}
