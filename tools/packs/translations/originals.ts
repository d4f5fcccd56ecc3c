// What there is to translate: the files that a language has, and the English that each stands for.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { vocabularyOf } from "../../../src/text/rules/labels.ts";
import { writeText } from "../../../src/text/rules/write.ts";
import { textToHtml } from "../../../src/rules/plain-html.ts";
import type { Document } from "../documents.ts";
import type { Entry, Loaded } from "../load.ts";
import { atHeadings } from "../markdown.ts";
import type { Pack } from "../project.ts";
import { richText } from "../sources.ts";
import { FORMATS } from "../text.ts";
import type { Group } from "./pairs.ts";
import { wordsIn } from "./words.ts";

export interface Original {
  /** The name of its translation, in a language's folder. */
  file: string;
  pack: Pack;
  entries: Entry[];
}

export const isPairs = ({ file }: Original): boolean => file.endsWith(".txt");

function fileFor({ name, type }: Pack, { file }: Entry): string {
  if (type === "Adventure") return path.basename(file);
  return `${name}.${type === "Actor" || type === "JournalEntry" ? "md" : "txt"}`;
}

/** The entries are copies, for a translation to change. */
export const originalsOf = ({ sources }: Loaded): Original[] =>
  structuredClone(sources).flatMap(({ pack, entries }) =>
    [...new Set(entries.map((entry) => fileFor(pack, entry)))].map((file) => ({
      file,
      pack,
      entries: entries.filter((entry) => fileFor(pack, entry) === file),
    })),
  );

/** A text that several documents have is listed under the first. */
export function groupsOf({ entries }: Original): Group[] {
  const seen = new Set<string>();
  return entries.map(({ document }) => ({
    heading: `${document.type ?? (document.results ? "table" : "backdrop")}: ${document.name}`,
    texts: wordsIn(document)
      .map((text) => text.trim())
      .filter((text) => !seen.has(text) && seen.add(text)),
  }));
}

function characterText(character: Document, language: string): string {
  const format = FORMATS.find((one) => one.character.type === character.type);
  if (!format) throw new Error(`No game has characters of the type ${character.type}.`);
  const { _id, name, img = "", system = {} } = character;
  const notes = richText.parse(system.notes ?? "");
  const html = typeof notes === "string" ? textToHtml(notes) : Object.values(notes).join("");
  const items = (character.items ?? []).map(({ type = "", ...item }) => ({
    ...item,
    type,
    sort: 0,
    system: { description: "", ...item.system },
  }));
  const characters = [{ _id, name, img, type: format.character.type, system: { ...system, notes: html }, items }];
  const blank = (): string => "";
  const pictureName = (file: string): string => /^systems\/.*\/(.*)\.svg$/.exec(file)?.[1] ?? file;
  return writeText(
    { story: undefined, people: [], characters, guide: undefined },
    { format, language, pictureName, backdropName: blank, documentName: blank, worldName: blank, originals: [] },
  );
}

/** Puts the text format's labels and tags into a language, and leaves all else as it is. */
function relabelled(text: string, language: string): string {
  const word = (english: string): string =>
    FORMATS.flatMap((format) =>
      vocabularyOf(format, "en")
        .meanings(english)
        .map((label) => vocabularyOf(format, language).word(label)),
    )[0] ?? english;
  return text
    .replace(/(?<=^ *- Kind: )\w+$|(?<=^## .*\()\w+(?=\)$)/gm, word)
    .replace(/(?<=^(?:## | *- (?:\*\*)?)?)[A-Z][A-Za-z ]*(?=:)/gm, word)
    .replace(/(?<=: \d+) to (\d+) scenes$/m, "-$1");
}

interface Section {
  heading: string;
  text: string;
}

function sectionsOf({ pack, entries }: Original, root: string, language: string): Section[] {
  return entries.flatMap(({ file, document }) => {
    const heading = document.name;
    if (pack.type === "Actor") return { heading, text: characterText(document, language) };
    if (document.pages) {
      const pages = document.pages.map(({ name, text }) => ({
        heading: name,
        text: `## ${name}${relabelled(text.content, language)}`,
      }));
      return [{ heading, text: `# ${heading}` }, ...pages];
    }
    return atHeadings(readFileSync(path.join(root, file), "utf8")).map((text) => ({
      heading: text.replace(/^#+ |\n[^]*/g, ""),
      text: relabelled(text, language),
    }));
  });
}

/** Gives the English of a Markdown file with the language's labels, for a translator to write over. */
export const skeletonOf = (original: Original, root: string, language: string): string =>
  sectionsOf(original, root, language)
    .map(({ text }) => `${text.trim()}\n`)
    .join("\n");

/** Gives a hash of each section's English, by its heading. Where the lines break makes no difference. */
export function hashesOf(original: Original, root: string): Record<string, string> {
  const hashes: Record<string, string> = {};
  for (const { heading, text } of sectionsOf(original, root, "en")) {
    const words = (hashes[heading] ?? "") + text.replace(/[\s>|-]+/g, " ");
    hashes[heading] = createHash("sha256").update(words).digest("hex").slice(0, 8);
  }
  return hashes;
}
