// Reads one language's folder.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import * as z from "zod";
import type { Words } from "../../../src/rules/translation.ts";
import { SourceError, check, within } from "../check.ts";
import type { Document } from "../documents.ts";
import { type Target, linksAmong } from "../links.ts";
import { type Loaded, targetsOf } from "../load.ts";
import { pagesUnder } from "../markdown.ts";
import { TRANSLATIONS, readYaml } from "../project.ts";
import { resolveDocument } from "../resolve.ts";
import { adventureFromText } from "../text-adventure.ts";
import { type Library, describeRemark, parseText } from "../text.ts";
import { compare } from "./compare.ts";
import { type Original, groupsOf, hashesOf, isPairs, originalsOf, skeletonOf } from "./originals.ts";
import { readPairs, unused } from "./pairs.ts";
import { replaceWords } from "./words.ts";

/** Holds a hash of the English from which each section of the Markdown files was translated. */
export const RECORD = "translated-from.yml";
export type Hashes = Record<string, Record<string, string>>;

export const pathOf = ({ root }: Loaded, language: string, file: string): string =>
  path.join(root, TRANSLATIONS, language, file);

export function readRecord(loaded: Loaded, language: string): Hashes {
  const file = pathOf(loaded, language, RECORD);
  const schema = z.record(z.string(), z.record(z.string(), z.string()));
  return existsSync(file) ? within(RECORD, () => check(schema, readYaml(file))) : {};
}

export function readTranslation(loaded: Loaded, language: string, { file }: Original): string {
  const found = pathOf(loaded, language, file);
  return existsSync(found)
    ? readFileSync(found, "utf8")
        .replace(/^\uFEFF|\r/g, "")
        .normalize()
    : "";
}

function translatePairs({ entries }: Original, written: string, language: string): void {
  const pairs = readPairs(written, language);
  for (const { document } of entries) replaceWords(document, (text) => pairs.get(text.trim()) || text);
}

/** Gives what is not understood in the pages' examples of the text format. */
function translatePages({ entries }: Original, written: string, library: Library): string[] {
  for (const { document } of entries) {
    const [{ pages = [] }, own] = [document, pagesUnder(document.name, written)];
    if (own.length !== pages.length)
      throw new SourceError(`it has ${own.length} pages, and the English ${pages.length}`);
    document.pages = pages.map((page, index) => {
      const { name = "", markdown = "" } = own[index] ?? {};
      return { ...page, name, text: { ...page.text, content: markdown } };
    });
    document.pagesFrom = "its Markdown";
  }
  const examples = [...written.matchAll(/```text\n(.*?)```/gs)];
  return examples.flatMap(([, example = ""]) =>
    parseText(example, library).remarks.map((remark) => `the example: ${describeRemark(remark)}`),
  );
}

/** Removes the first entry that fits from the list, and gives it. */
function take<T>(list: T[], fits: (entry: T) => boolean): T | undefined {
  const index = list.findIndex(fits);
  return index < 0 ? undefined : list.splice(index, 1)[0];
}

function copyWords(document: Document, { name, system }: Pick<Document, "name" | "system">): void {
  const { description, notes } = document.system ?? {};
  document.name = name;
  Object.assign(
    document.system ?? {},
    description && { description: system?.description },
    notes && { notes: { html: system?.notes } },
  );
}

/** A character is known by its picture, and a trait by its kind. Gives the names of those that have no translation. */
function translateCharacters({ entries }: Original, written: string, library: Library): string[] {
  const { characters, remarks } = parseText(written, library);
  if (remarks[0]) throw new SourceError(describeRemark(remarks[0]));
  return entries.flatMap(({ document }) => {
    const own = take(characters, ({ img = document.img }) => img === document.img);
    if (!own) return `${document.name} is missing, or has another picture than in the English`;
    copyWords(document, own);
    Object.assign(document.prototypeToken ?? {}, { name: own.name });
    return (document.items ?? []).flatMap((item) => {
      const kind = item.system?.kind;
      const trait = take(own.items, ({ type, system }) => type === item.type && (!kind || system.kind === kind));
      if (trait) copyWords(item, trait);
      return trait ? [] : `${document.name}: "${item.name}" is missing, or its label is misspelt`;
    });
  });
}

const some = (texts: string[]): string =>
  texts
    .slice(0, 5)
    .map((text) => JSON.stringify(text.slice(0, 60)))
    .join(", ") + (texts.length > 5 ? ` and ${texts.length - 5} more` : "");

/** Names what a file lacks, and what it has from an English that has changed since. */
function gapsIn(original: Original, written: string, loaded: Loaded, language: string): string[] {
  const gaps: Record<string, string[]> = {};
  if (isPairs(original)) {
    const [groups, pairs] = [groupsOf(original), readPairs(written, language)];
    gaps["not translated"] = groups.flatMap(({ texts }) => texts.filter((text) => !pairs.get(text)));
    gaps["no longer in the English"] = unused(groups, pairs);
    gaps["twice in one table"] = original.entries.flatMap(({ document: { results = [] } }) =>
      results.map(({ name }) => pairs.get(name) ?? "").filter((name, index, all) => name && all.indexOf(name) < index),
    );
  } else {
    const lines = new Set(written.split("\n"));
    const isProse = (line: string): boolean => /(?: [a-z]+){4}/.test(line);
    const skeleton = skeletonOf(original, loaded.root, language).split("\n");
    const [now, then] = [hashesOf(original, loaded.root), readRecord(loaded, language)[original.file] ?? {}];
    gaps["still in English"] = skeleton.filter((line) => isProse(line) && lines.has(line));
    gaps["stale, since the English has changed under"] = Object.keys({ ...now, ...then }).filter(
      (heading) => now[heading] !== then[heading],
    );
  }
  return Object.entries(gaps).flatMap(([gap, texts]) => (texts.length ? `${gap}: ${some(texts)}` : []));
}

export interface Language {
  /** The words of each document that has any, by its compendium's name and its id. */
  packs: Record<string, Words>;
  /** The documents that a text can name, under their translated names. */
  targets: Target[];
  faults: string[];
}

/** A document with a fault stays in English, so that a change to the English never stops the build. */
export function loadLanguage(loaded: Loaded, language: string): Language {
  const result: Language = { packs: {}, targets: [], faults: [] };
  const originals = originalsOf(loaded);
  const inLibrary = originals.filter(({ pack }) => pack.type !== "Adventure");
  const library = { icons: loaded.icons, targets: [], language };
  const englishNames = targetsOf(inLibrary).map(({ name }) => name);

  /** Runs `work` on each file that has come this far, and notes the faults that it gives or throws. */
  let files = originals.map((original) => ({ original, written: readTranslation(loaded, language, original) }));
  function eachFile(work: (original: Original, written: string) => string[] | void): void {
    files = files.filter(({ original, written }) => {
      const note = (fault: string): unknown =>
        result.faults.push(`${TRANSLATIONS}/${language}/${original.file}: ${fault}`);
      try {
        (work(original, written) ?? []).forEach(note);
        return true;
      } catch (error) {
        if (!(error instanceof SourceError)) throw error;
        note(error.message);
        return false;
      }
    });
  }

  eachFile((original, written) => {
    if (!written) throw new SourceError("this file is missing");
    return gapsIn(original, written, loaded, language);
  });
  eachFile((original, written) => {
    if (isPairs(original)) return translatePairs(original, written, language);
    if (original.pack.type === "JournalEntry") return translatePages(original, written, library);
    if (original.pack.type === "Actor") return translateCharacters(original, written, library);
  });

  // A link finds a document by its translated name or its English one.
  result.targets = targetsOf(inLibrary);
  const aliases = result.targets.map((target, index) => ({ ...target, name: englishNames[index] ?? "" }));
  const isNew = ({ name }: Target): boolean => !result.targets.some((target) => target.name === name);
  const targets = [...result.targets, ...aliases.filter(isNew)];
  const links = linksAmong(targets);

  eachFile(({ pack, entries }, written) =>
    entries.flatMap(({ document }) => {
      const english = loaded.packs
        .find(({ name }) => name === pack.name)
        ?.documents.find(({ _id }) => _id === document._id);
      let own = document;
      if (pack.type !== "Adventure") resolveDocument(own, links, loaded.icons);
      else
        own = {
          ...adventureFromText(written, pack.name, { ...loaded, targets, language }, loaded),
          ...blurbOf(document),
        };
      const { words, faults } = compare(english ?? {}, own);
      if (!faults.length) (result.packs[pack.name] ??= {})[document._id] = words;
      return faults;
    }),
  );
  return result;
}

/** Only Foundry's own importer shows these, and it shows the English. */
const blurbOf = ({ caption, description }: Document): object => ({ caption, description });
