// Reads the headings that start sections.
import { MAX_LINE, MAX_TEXT } from "../../rules/input.ts";
import type { Line, TextFormat } from "../../rules/text-format.ts";
import { PRIVATE_LABELS, type Vocabulary } from "./labels.ts";
import { indentOf, limited, maskEscapes, singleLine, splitBrackets, splitHeading, splitLabel } from "./lines.ts";
import { toPlain } from "./markdown.ts";

export type SectionKind = "story" | "step" | "person" | "asset" | "page" | "character";

export interface Heading {
  kind: SectionKind;
  name: string;
  /** The label in brackets after the name, or a blank. */
  tag: string;
  /** What else stood in those brackets. */
  extras: string[];
  /** Whether nothing in it says what it starts. */
  isBare: boolean;
}

const ENDING = /(?:[([]([^()[\]]{1,60})[)\]]|(?:(?<= )[-–—]|:) (\p{L}[\p{L} ]{0,20}))[*_]{0,2}[:.]?$/du;

/** Divides a title from the words at its end that could be tags: those in brackets, or after a dash or colon. */
export function splitEnding(title: string): { before: string; words: string[]; start: number } | undefined {
  const match = ENDING.exec(maskEscapes(title));
  if (!match) return undefined;
  const words = title.slice(...(match.indices?.[1] ?? match.indices?.[2] ?? [])).split(/[,;]/);
  const before = title.slice(0, match.index).replace(/ [*_]{1,2}$/, "");
  return { before: before.trim(), words: words.map((word) => word.trim()), start: match.index };
}

const kindsOf = ({ step, character }: TextFormat, level: number): Record<string, SectionKind> => ({
  person: "person",
  asset: "asset",
  [step.type]: "step",
  [character.type]: "character",
  ...(level === 2 && { notes: "page", gm: "page", secret: "page" }),
});

/** A tag or a kind can stand before the name or after it. */
function readTitle(title: string, level: number, vocabulary: Vocabulary): Heading {
  const { format } = vocabulary;
  const kinds = kindsOf(format, level);
  const { tags } = format.step;
  const heading: Heading = { kind: "step", name: title, tag: "", extras: [], isBare: true };
  const alone = title.replace(/:$/, "");
  if (level === 2 && vocabulary.find(alone, PRIVATE_LABELS))
    return { ...heading, kind: "page", name: alone, isBare: false };

  // "Scene 1: The Top" is all name, since its number tells it from the others.
  const { label = "", written = "", value = "" } = splitLabel(title) ?? {};
  const first = vocabulary.find(written, [...Object.keys(kinds), ...(level === 2 ? tags : [])]);
  const numbered = level === 2 ? vocabulary.find(label, ["person", "asset", format.character.type]) : undefined;
  const start = first ?? numbered;
  if (start)
    Object.assign(heading, {
      kind: kinds[start] ?? "step",
      name: value,
      tag: kinds[start] ? "" : start,
      isBare: false,
    });

  const { before = "", words = [] } = splitEnding(heading.name) ?? {};
  // On the other levels only the usual form counts, since most of their headings start no section.
  if (!before || heading.tag || (level !== 2 && !start && words.join() !== splitBrackets(title)[1])) return heading;
  const among = heading.kind === "asset" ? ["held"] : !start || heading.kind === "step" ? [...tags] : [];
  // "Ambush (hidden)" is still a step.
  if (!start && level === 2) among.push(...Object.keys(kinds).filter((kind) => kind !== "gm" && kind !== "secret"));
  const at = words.findIndex((word) => vocabulary.find(word, among));
  const last = vocabulary.find(words[at] ?? "", among);
  if (!last) return heading;
  const kind = kinds[last] ?? (start ? heading.kind : "step");
  return {
    kind,
    name: before,
    tag: kinds[last] ? "" : last,
    extras: words.toSpliced(at, 1).filter(Boolean),
    isBare: false,
  };
}

/** Hyphens under a line are often a divider. They underline only a line that stands alone, or that names a section. */
export function withoutUnderlines(lines: readonly Line[], vocabularies: readonly Vocabulary[]): Line[] {
  const levels = lines.map(({ text, isCode }, at) => {
    const mark = /^([=-])\1{2,}$/.exec(lines[at + 1]?.text ?? "")?.[1];
    if (!mark || isCode || text.length > 100 || !/^[\p{L}\p{N}"“].*(?<![.,;])$/u.test(text)) return 0;
    const isNamed = vocabularies.some((vocabulary) => !readTitle(text, 3, vocabulary).isBare);
    const isField = vocabularies.some((vocabulary) => vocabulary.meanings(splitLabel(text)?.written).length);
    if (isNamed) return 2;
    return isField ? 0 : mark === "=" ? 1 : lines[at - 1]?.text ? 0 : 2;
  });
  return lines.flatMap((line, at) => {
    if (levels[at - 1]) return [];
    return levels[at] ? { ...line, text: `${"#".repeat(levels[at])} ${line.text}` } : line;
  });
}

export interface Mark extends Heading {
  /** The position of its line. */
  at: number;
  level: number;
}

export function plainName(written: string, line: number): string {
  // Marks and spaces cannot make up this much of a name, so they are not read first.
  return limited(written.length > MAX_TEXT ? written : singleLine(toPlain(written)), line, MAX_LINE);
}

/** Another tool's heading can be a gap, a picture, a link in HTML or a paragraph. It then stays in the notes above it. */
export const hasName = ({ name }: Mark): boolean =>
  name.length <= MAX_LINE && !!toPlain(name.replace(/!\[[^\]]*\](?:\]|\([^)]*\))|<a href.*<\/a>|<[^<>]*>/g, "")).trim();

/** Gives the headings that could start a section. A deep one that is indented belongs to a value or a list. */
export const marksIn = (lines: readonly Line[], vocabulary: Vocabulary): Mark[] =>
  lines.flatMap(({ text, isCode }, at) => {
    const { level = 0, title = "" } = (isCode ? undefined : splitHeading(text)) ?? {};
    const heading = level ? readTitle(title, level, vocabulary) : undefined;
    return !heading || (heading.isBare && (!title || indentOf(text) > (level > 2 ? 1 : 3)))
      ? []
      : { ...heading, at, level };
  });
