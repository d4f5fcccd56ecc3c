// Reads the headings that start sections.
import { refuse } from "../../rules/refusal.ts";
import type { Line, TextFormat } from "../../rules/text-format.ts";
import { vocabularyOf } from "./labels.ts";
import { maskEscapes, splitBrackets, splitHeading, splitLabel } from "./lines.ts";
import { PRIVATE_LABELS } from "./private.ts";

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
  ...(level === 2 && { notes: "page", gm: "page" }),
});

/** A tag or a kind can stand before the name or after it. */
function readTitle(title: string, level: number, format: TextFormat): Heading {
  const vocabulary = vocabularyOf(format);
  const kinds = kindsOf(format, level);
  const { tags } = format.step;
  const heading: Heading = { kind: level === 1 ? "story" : "step", name: title, tag: "", extras: [], isBare: true };
  const alone = title.replace(/:$/, "");
  if (level === 2 && vocabulary.find(alone, PRIVATE_LABELS)) return { ...heading, kind: "page", name: alone };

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
  if (!start && level === 2) among.push(...Object.keys(kinds).filter((kind) => kind !== "gm"));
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

/** Reads a heading that starts a section. One below the second level is a subheading, unless it says what it starts. */
export function readHeading(
  { text, number }: Line,
  format: TextFormat,
  others: readonly TextFormat[],
): Heading | undefined {
  const { level = 0, title = "" } = splitHeading(text) ?? {};
  if (!level) return undefined;
  const heading = readTitle(title, level, format);
  const label = heading.isBare ? (splitLabel(title)?.written ?? "") : "";
  const other = others.find((game) => vocabularyOf(game).find(label, [game.character.type]));
  if (other) refuse("textOtherGame", { line: number, other: other.names[0], game: format.names[0] });
  return heading.isBare && level > 2 ? undefined : heading;
}

/** Whether a line would say what it starts, if it had the marks of a heading. */
export const namesSection = (text: string, format: TextFormat): boolean => !readTitle(text.trim(), 3, format).isBare;

/** "#Title" is a title only above the sections of a text that has no other, since elsewhere it is a hashtag. */
function withSpacedTitle(lines: readonly Line[]): readonly Line[] {
  const firstHeading = lines.findIndex(({ text }) => splitHeading(text));
  const at = lines.findIndex(({ text }) => /^#\p{L}/u.test(text));
  const title = lines[at];
  if (!title || at > firstHeading || lines.some(({ text }) => splitHeading(text)?.level === 1)) return lines;
  return lines.with(at, { ...title, text: title.text.replace("#", "# ") });
}

/** A rule under a line is more often a divider. It underlines only if the title has one, or the line names a section. */
function withoutUnderlines(lines: readonly Line[], formats: readonly TextFormat[]): Line[] {
  const isField = (text: string): boolean =>
    formats.some((format) => vocabularyOf(format).meanings(splitLabel(text)?.written ?? "").length);
  const couldBeName = (text: string): boolean => /^[\p{L}\p{N}"“]/u.test(text) && !/[.,;]$/.test(text);
  const underlineOf = (at: number): string => /^([=-])\1{2,}$/.exec(lines[at + 1]?.text ?? "")?.[1] ?? "";
  const top = lines.findIndex(({ text }, at) => splitHeading(text) ?? (isField(text) || underlineOf(at) === "="));
  const isTitleUnderlined = top >= 0 && underlineOf(top) === "=" && couldBeName(lines[top]?.text ?? "");
  const isHeading = lines.map(({ text }, at) => {
    if (!underlineOf(at) || !couldBeName(text)) return false;
    return (isTitleUnderlined && at >= top && !isField(text)) || formats.some((format) => namesSection(text, format));
  });
  return lines.flatMap((line, at) => {
    if (isHeading[at - 1]) return [];
    const marks = isTitleUnderlined && underlineOf(at) === "=" ? "#" : "##";
    return isHeading[at] ? { ...line, text: `${marks} ${line.text}` } : line;
  });
}

/** Gives each heading the usual marks, however it was typed. */
export const withMarkedHeadings = (lines: readonly Line[], formats: readonly TextFormat[]): readonly Line[] =>
  withSpacedTitle(withoutUnderlines(lines, formats));
