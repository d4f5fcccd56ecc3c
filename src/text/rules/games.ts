// Tells which game a text is for, which language its labels are in, and whether it holds only characters.
import { refuse } from "../../rules/refusal.ts";
import { LABEL_LANGUAGES, type Line, type TextFormat } from "../../rules/text-format.ts";
import { hasTraits, traitLines, untangle } from "./characters.ts";
import { marksIn, readTitle, splitEnding } from "./headings.ts";
import { fold, vocabularyOf, type Vocabulary } from "./labels.ts";
import { isQuoted, splitHeading, splitLabel } from "./lines.ts";

/** The labels that show a text's language. Others, such as the German "Will", are too often English words. */
export const languageLabels = ({ step, character, labels }: TextFormat): string[] => [
  "game",
  "name",
  ...Object.keys({ ...step.fields, ...character.fields }).filter((label) => label in labels),
];

/** Gives the language of the first label that is not English. Later ones decide between languages that share it. */
export function vocabularyFor(lines: readonly Line[], format: TextFormat, userLanguage = "en"): Vocabulary {
  const { step, character } = format;
  const inHeadings = [step.type, ...step.tags, character.type, "person", "asset"];
  const inLines = languageLabels(format);
  let languages: readonly string[] = LABEL_LANGUAGES;
  let hasEnglish = false;
  for (const { text, isCode } of untangle(lines, vocabularyOf(format)).lines) {
    const title = splitHeading(text)?.title;
    const words = [splitLabel(title ?? text)?.label, ...(splitEnding(title ?? "")?.words ?? [])];
    const among = title ? inHeadings : inLines;
    for (const word of words.filter((other) => !isCode && vocabularyOf(format).find(other, among))) {
      const fitting = languages.filter((language) => vocabularyOf(format, language).find(word, among));
      if (vocabularyOf(format, "en").find(word, among)) hasEnglish = true;
      else if (fitting.length) languages = fitting;
    }
  }
  const isOpen = languages.includes(userLanguage) && !(hasEnglish && languages.includes("en"));
  return vocabularyOf(format, isOpen ? userLanguage : languages[0]);
}

/** Gives the first line that only a story for this game would have. */
function signOfStory(lines: readonly Line[], vocabulary: Vocabulary): Line | undefined {
  const { step } = vocabulary.format;
  return lines.find(({ text, isCode }) => {
    const heading = splitHeading(text);
    if (isCode || !heading) return !isCode && vocabulary.find(splitLabel(text)?.label, step.signs);
    const { kind, tag, isBare } = readTitle(heading.title, heading.level, vocabulary);
    const isNamedStep = heading.level === 2 && !isBare && kind === "step";
    return step.tags.includes(tag) || isNamedStep || kind === "character";
  });
}

/** A text with no more lines than this is a character even with one trait. */
const SHORT_TEXT = 8;

/** Gives the first trait of a text that is characters and no story. Their names can be headings. */
function signOfCharacters(lines: readonly Line[], vocabulary: Vocabulary, isNamed: boolean): Line | undefined {
  const marks = marksIn(lines, vocabulary);
  const [first, second] = marks;
  const own = first ? lines.slice(0, second?.at) : lines;
  const [trait] = traitLines(own, vocabulary);
  // Most of a character is public, so a story must never be taken for one.
  const isStory = lines.some(
    (line) =>
      (first && isQuoted(line) && !line.text.startsWith(" ")) ||
      vocabulary.find(splitLabel(line.text)?.label, vocabulary.format.step.signs),
  );
  if (isStory || marks.some(({ isBare }) => !isBare)) return undefined;
  const isShort = !second && lines.filter(({ text }) => text).length <= SHORT_TEXT;
  const name = first ? undefined : lines.find(({ text }) => vocabulary.find(splitLabel(text)?.label, ["name"]));
  if (trait && (name || isShort || hasTraits(own, vocabulary))) return trait;
  return isNamed ? name : undefined;
}

export function isNameOf({ names }: TextFormat, words: string): boolean {
  const name = fold(words.replace(/[*_."“”]/g, ""));
  return names.some((other) => fold(other) === name);
}

/** Gives the "Game:" lines above the first section that follows the title. One further down may be a note. */
function gameLines(lines: readonly Line[], vocabulary: Vocabulary): { line: number; label: string; name: string }[] {
  const levels = lines.map(({ text, isCode }) => (isCode ? 0 : (splitHeading(text)?.level ?? 0)));
  const title = levels.indexOf(1);
  const end = levels.findIndex((level, at) => at > title && level === 2);
  return lines.slice(0, end < 0 ? undefined : end).flatMap(({ text, number, isCode }) => {
    const { label = "", value = "" } = splitLabel(text) ?? {};
    return value && !isCode && vocabulary.find(label, ["game"]) ? { line: number, label, name: value } : [];
  });
}

export interface GameOptions {
  formats: readonly TextFormat[];
  /** The user's language, which counts if the text's labels show none. */
  language?: string | undefined;
  /** The game of which the text must be one character, if that is so. The character may then lack a name. */
  expected?: TextFormat | undefined;
}

export interface GameFound {
  vocabulary: Vocabulary;
  /** What shows the game. A text in which nothing does was written for another tool, and its labels are not ours. */
  shownBy: "gameLine" | "labels" | "nothing";
  isCharacters: boolean;
}

/** `chosen` holds unless a "Game:" line names ours, and `offered` if nothing else decides. With neither, doubt is refused. */
export function findGame(
  lines: readonly Line[],
  { formats, language, expected }: GameOptions,
  chosen?: TextFormat,
  offered?: TextFormat,
): GameFound {
  const candidates = formats.map((format) => {
    const vocabulary = vocabularyFor(lines, format, language);
    const named = gameLines(lines, vocabularyOf(format));
    const own = named.find(({ name }) => isNameOf(format, name));
    const trait = signOfCharacters(lines, vocabulary, !!own);
    const line = own?.line ?? (trait ?? signOfStory(lines, vocabulary))?.number ?? 0;
    return { format, vocabulary, named, isNamed: !!own, isCharacters: !!trait, line };
  });
  const isNamed = candidates.some((candidate) => candidate.isNamed);
  const shown = candidates
    .filter((candidate) => (isNamed ? candidate.isNamed : candidate.line))
    .sort((a, b) => a.line - b.line);
  // One trait of another game, beside a whole character, is a chance word in a value.
  const whole = shown.filter(
    ({ vocabulary, isCharacters }) => !isNamed && isCharacters && hasTraits(lines, vocabulary),
  );
  const [first, second] = whole.length ? whole : shown;
  const games = formats.map(({ names }) => names[0]).join(", ");
  const [unknown] = isNamed ? [] : (candidates[0]?.named ?? []);
  if (expected && first && !shown.some(({ format }) => format === expected))
    refuse("textOtherGame", { line: first.line, other: first.format.names[0], game: expected.names[0] });
  if (!expected && (isNamed || !offered)) {
    if (unknown) refuse("textUnknownGame", { line: unknown.line, name: unknown.name.slice(0, 80), games });
    if (first && second)
      refuse("textTwoGames", {
        line: second.line,
        other: second.format.names[0],
        first: first.line,
        game: first.format.names[0],
      });
  }
  const format = expected ?? (isNamed ? undefined : chosen) ?? first?.format ?? offered;
  const found = candidates.find((candidate) => candidate.format === format) ?? refuse("textNoGame", { games });
  const isShown = !!found.line && (found.isCharacters || !unknown);
  return { ...found, shownBy: isNamed ? "gameLine" : isShown ? "labels" : "nothing" };
}

/** Whether a pasted text is meant as a character of any game. */
export const looksLikeCharacter = (lines: readonly Line[], formats: readonly TextFormat[]): boolean =>
  formats.some((format) => hasTraits(lines, vocabularyFor(lines, format)));
