import { readFileSync } from "node:fs";
import { Window } from "happy-dom";
import showdown from "showdown";
import { LETHE_FORMAT } from "../../../src/lethe/rules/text-format.ts";
import { OUBLIETTES_FORMAT } from "../../../src/oubliettes/rules/text-format.ts";
import { derivedId } from "../../../src/rules/records.ts";
import { CONVERTER_OPTIONS } from "../../../src/story/rules/text-markdown.ts";
import { readText, type ReadContext } from "../../../src/story/rules/text-read.ts";
import { writeText } from "../../../src/story/rules/text-write.ts";

const converter = new showdown.Converter(CONVERTER_OPTIONS);

export const context: ReadContext = {
  formats: [OUBLIETTES_FORMAT, LETHE_FORMAT],
  id: derivedId,
  markdownToHtml: (markdown) => converter.makeHtml(markdown),
  findPicture: (name) => (["bell", "hound"].includes(name) ? `icons/${name}.svg` : undefined),
  findBackdrop: (name, isPath) => (isPath || name === "The Shaft" ? `Scene.${name}` : undefined),
  findDocument: (name) => (name === "The rules" ? "Compendium.rules.JournalEntry.rules" : undefined),
  findReward: (name) =>
    name === "A raven"
      ? { name, type: "bonus", img: "icons/raven.svg", system: { kind: "ally", description: "It talks." } }
      : undefined,
};

export const read = (text: string) => readText(text, context);

const { DOMParser } = new Window();

export const parseHtml = (html: string) => new DOMParser().parseFromString(html, "text/html").body;

export const write = (documents, language = "en") =>
  writeText(documents, {
    format: documents.format,
    language,
    parseHtml,
    pictureName: (path) => /^icons\/(\w+)\.svg$/.exec(path)?.[1] ?? path,
    backdropName: (uuid) => uuid.replace("Scene.", ""),
    documentName: (uuid) => (uuid === context.findDocument("The rules") ? "The rules" : ""),
  });

/** Only what would be stored. */
export function documentsOf(text: string) {
  const { story, people, characters, guide } = read(text);
  return { story, people, characters, guide };
}

export const fixture = (name: string) =>
  readFileSync(new URL(`../../fixtures/text/${name}.txt`, import.meta.url), "utf8");

/** Texts of a given length, each made to be slow for one pattern of ours or of showdown's. */
export const HOSTILE: Record<string, (length: number) => string> = {};

const UNITS = [
  ...[
    "[",
    "[a](",
    "[[",
    "[a][",
    "\\",
    "*",
    "*a ",
    "**a ",
    "_a ",
    "~~a ",
    "`",
    "`a ",
    "<a ",
    "&",
    "(",
    ")",
    "a, ",
    " ",
    "#",
  ],
  ...["> ", "- ", "1. ", "|a", "a - ", "@UUID[", "a.png?", "*a **b ***c ", "1 "],
  ...["a\n", "\n", "*a*\n\n", "- a\n", "- a\n  - b\n    - c\n", "> > a\n", "|a|b|\n|--|--|\n", "Secret: a\n", "  a\n"],
  ...["Foo: a\n", "Notes:\n", "Notes: a\n", "[a]\n", "12:30\n", "Verb: a\n", "People: a\n", "### a\n", "Game: Lethe\n"],
];

for (const unit of UNITS) {
  const run = (length) => unit.repeat(length / unit.length);
  // In pieces that are within the limits, the run is not simply refused.
  const pieces = (size, piece) => (length) =>
    `# A\nGame: Lethe\n${`## B\n${`${piece(size)}\n\n`.repeat(Math.floor(18_000 / size))}`.repeat(length / 20_000)}`;
  HOSTILE[`${JSON.stringify(unit)} in notes`] = (length) => `# A\nGame: Lethe\nx${run(length)}x`;
  HOSTILE[`${JSON.stringify(unit)} in a value`] = (length) => `Name: A\nNoun: x${run(length)}x`;
  HOSTILE[`${JSON.stringify(unit)} in a heading`] = (length) => `# A\nGame: Lethe\n## x${run(length)}x`;
  HOSTILE[`${JSON.stringify(unit)} in long paragraphs`] = pieces(9_000, (size) => `*x* ${run(size)}x`);
  HOSTILE[`${JSON.stringify(unit)} in short paragraphs`] = pieces(200, (size) => `${run(size)}x`);
}
