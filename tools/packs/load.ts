// Reads and checks every source. Foundry's pack compiler checks nothing, so all the checking is here.
import path from "node:path";
import * as complete from "./documents.ts";
import type { Context, Document } from "./documents.ts";
import { type Icons, drawIcons } from "./icons.ts";
import { readInput } from "./input.ts";
import { type Target, packTargets } from "./links.ts";
import { type Pack, filesUnder, isMarkdown, isYaml, readManifest, readYaml, sourceFolder } from "./project.ts";
import { resolveDocument } from "./resolve.ts";
import { type Shape, SourceError, list, within } from "./shape.ts";
import { actorSource, adventureSource, backdropSource, itemSource, journalSource, tableSource } from "./sources.ts";
import { adventureFromText } from "./text-adventure.ts";
import type { Library } from "./text.ts";

interface Entry {
  file: string;
  document: Document;
  folderName: string | undefined;
}

export interface LoadedPack extends Pack {
  documents: Document[];
  folders: Document[];
}

/** A file holds one document or a list of them. */
export function readSources<S>(file: string, shape: Shape<S>): S[] {
  const value = readYaml(file);
  return Array.isArray(value) ? list(shape)(value) : [shape(value)];
}

function readFile(file: string, pack: Pack, context: Context): Omit<Entry, "file">[] {
  const read = <S extends { name: string; folder?: string | undefined }>(
    shape: Shape<S>,
    finish: (source: S, scope: string, context: Context) => Document,
  ): Omit<Entry, "file">[] =>
    readSources(file, shape).map((source) => ({
      document: within(JSON.stringify(source.name), () => finish(source, pack.name, context)),
      folderName: source.folder,
    }));

  return {
    Actor: () => read(actorSource, complete.actor),
    Item: () => read(itemSource, complete.item),
    RollTable: () => read(tableSource, complete.table),
    JournalEntry: () => read(journalSource, complete.journal),
    Scene: () => read(backdropSource, complete.backdrop),
    Adventure: () => read(adventureSource, complete.adventure),
  }[pack.type]();
}

interface PackEntries {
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
  filesUnder(path.join(root, "packs")).map((file) => path.relative(root, file).replaceAll(path.sep, "/"));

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

const targetsOf = (read: PackEntries[]): Target[] =>
  read.flatMap(({ pack, entries }) => entries.flatMap(({ document }) => packTargets(pack, document)));

export const readLibrary = (context: Context): Library => ({
  icons: context.icons,
  targets: targetsOf(readYamlSources(context)),
});

/** A Markdown file in an adventure's folder is a story, unless a journal takes its pages from it. */
function addStories(read: PackEntries[], context: Context): void {
  const library = { icons: context.icons, targets: targetsOf(read) };
  const journals = library.targets.flatMap(({ document }) => [document, ...(document.journal ?? [])]);
  const guides = new Set(journals.flatMap(({ pagesFrom }) => (pagesFrom ? path.posix.normalize(pagesFrom) : [])));
  const files = sourceFiles(context.root).filter((file) => isMarkdown(file) && !guides.has(file));
  for (const { pack, entries } of read.filter((one) => one.pack.type === "Adventure")) {
    for (const file of files.filter((other) => belongs(other, pack))) {
      within(file, () => {
        const document = adventureFromText(readInput(path.join(context.root, file)), pack.name, library, context);
        addEntry(entries, { file, document, folderName: undefined });
      });
    }
  }
}

export function loadPacks(root: string): { packs: LoadedPack[]; icons: Icons } {
  const context: Context = { root, version: readManifest(root).version, icons: drawIcons(root) };
  const read = readYamlSources(context);
  addStories(read, context);
  const targets = targetsOf(read);
  const packs = read.map(({ pack, entries }) => {
    if (entries.length === 0) throw new SourceError(`packs/${sourceFolder(pack.name)}: this pack has no sources`);
    for (const { file, document } of entries.filter((entry) => isYaml(entry.file))) {
      within(file, () => resolveDocument(document, targets, context.icons));
    }
    const folderNames = new Set(entries.flatMap((entry) => entry.folderName ?? []));
    return {
      ...pack,
      documents: entries.map((entry) => entry.document),
      folders: [...folderNames].map((name) => complete.folder(name, pack.type, pack.name, context)),
    };
  });
  return { packs, icons: context.icons };
}
