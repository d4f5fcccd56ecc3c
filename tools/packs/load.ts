// Reads and checks every source. Foundry's pack compiler checks nothing, so all the checking is here.
import path from "node:path";
import * as complete from "./documents.ts";
import type { Context, Document } from "./documents.ts";
import { type Icons, drawIcons } from "./icons.ts";
import { packTargets } from "./links.ts";
import { type Pack, filesUnder, isYaml, readManifest, readYaml, sourceFolder } from "./project.ts";
import { resolveDocument } from "./resolve.ts";
import { type Shape, SourceError, list, within } from "./shape.ts";
import { actorSource, adventureSource, backdropSource, itemSource, journalSource, tableSource } from "./sources.ts";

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

function readPack(pack: Pack, files: string[], context: Context): Entry[] {
  const entries: Entry[] = [];
  for (const file of files) {
    within(file, () => {
      for (const entry of readFile(path.join(context.root, file), pack, context)) {
        const { _id, name } = entry.document;
        const twin = entries.find((other) => other.document._id === _id);
        if (twin) throw new SourceError(`"${name}" has the same id (${_id}) as an entry of ${twin.file}`);
        entries.push({ ...entry, file });
      }
    });
  }
  if (entries.length === 0) throw new SourceError(`packs/${sourceFolder(pack.name)}: this pack has no sources`);
  return entries;
}

export function loadPacks(root: string): { packs: LoadedPack[]; icons: Icons } {
  const manifest = readManifest(root);
  const context: Context = { root, version: manifest.version, icons: drawIcons(root) };
  const belongs = (file: string, pack: Pack): boolean => file.startsWith(`packs/${sourceFolder(pack.name)}/`);

  const files = filesUnder(path.join(root, "packs"))
    .map((file) => path.relative(root, file).replaceAll(path.sep, "/"))
    .filter((file) => file !== "packs/icons.yml" && !file.endsWith(".md"));
  for (const file of files) {
    if (!isYaml(file)) throw new SourceError(`${file}: sources are YAML; for an export, use npm run packs:add`);
    if (!manifest.packs.some((pack) => belongs(file, pack))) {
      throw new SourceError(`${file}: this folder belongs to no pack in system.json`);
    }
  }

  const read = manifest.packs.map((pack) => {
    const own = files.filter((file) => belongs(file, pack));
    return { pack, entries: readPack(pack, own, context) };
  });
  const targets = read.flatMap(({ pack, entries }) => entries.flatMap(({ document }) => packTargets(pack, document)));
  const packs = read.map(({ pack, entries }) => {
    for (const { file, document } of entries) within(file, () => resolveDocument(document, targets, context.icons));
    const folderNames = new Set(entries.flatMap((entry) => entry.folderName ?? []));
    return {
      ...pack,
      documents: entries.map((entry) => entry.document),
      folders: [...folderNames].map((name) => complete.folder(name, pack.type, pack.name, context)),
    };
  });
  return { packs, icons: context.icons };
}
