// Tells which game a text is for, which language its labels are in, and whether it holds only characters.
import { refuse } from "../../rules/refusal.ts";
import { LABEL_LANGUAGES, type Line, type TextFormat } from "../../rules/text-format.ts";
import { countTraits, SENDER } from "./characters.ts";
import { marksIn, splitEnding, type Mark } from "./headings.ts";
import { fold, vocabularyOf, type Vocabulary } from "./labels.ts";
import { splitHeading, splitLabel } from "./lines.ts";
import type { Choices } from "./outline.ts";

/** The labels that show a text's language. Others, such as the German "Will", are too often English words. */
export const languageLabels = ({ step, character, labels }: TextFormat): string[] => [
  "game",
  "name",
  ...Object.keys({ ...step.fields, ...character.fields }).filter((label) => label in labels),
];

/** Gives the language of the first label that is not English. Later ones decide between languages that share it. */
function vocabularyFor(lines: readonly Line[], format: TextFormat, userLanguage = "en"): Vocabulary {
  const { step, character } = format;
  const inHeadings = [step.type, ...step.tags, character.type, "person", "asset"];
  const inLines = languageLabels(format);
  let languages: readonly string[] = LABEL_LANGUAGES;
  let hasEnglish = false;
  for (const { text, isCode } of lines) {
    const title = splitHeading(text)?.title;
    const words = [splitLabel(title ?? text.replace(SENDER, ""))?.label, ...(splitEnding(title ?? "")?.words ?? [])];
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

/** Whether a heading is one that no other tool's text has. */
const isOwnHeading = ({ kind, tag }: Mark): boolean => kind === "character" || (kind === "step" && !!tag);

/** Whether a text has a heading or a label of a story for this game. Another tool's text can have one by chance. */
function hasStorySigns(lines: readonly Line[], vocabulary: Vocabulary): boolean {
  const isStep = ({ kind, isBare, level }: Mark): boolean => kind === "step" && !isBare && level === 2;
  const isSign = ({ text, isCode }: Line): boolean =>
    !isCode && !!vocabulary.find(splitLabel(text)?.label, vocabulary.format.step.signs);
  return marksIn(lines, vocabulary).some((mark) => isOwnHeading(mark) || isStep(mark)) || lines.some(isSign);
}

/** A text with no more lines than this is a character even with one trait. */
const SHORT_TEXT = 8;

/** A character has its name or a trait within this many lines. Further down, they are more likely a monster's. */
const CHARACTER_START = 20;

/** Most of a character is public, so a story must never be taken for one. Its name can be a heading. */
function areCharacters(lines: readonly Line[], vocabulary: Vocabulary, isGameNamed: boolean): boolean {
  const marks = marksIn(lines, vocabulary);
  const hasQuote = marks.length && lines.some(({ text }) => text.startsWith(">"));
  if (hasQuote || marks.some(({ isBare }) => !isBare) || hasStorySigns(lines, vocabulary)) return false;
  const start = lines.filter(({ text }) => text).slice(0, CHARACTER_START);
  const hasName = !marks.length && start.some(({ text }) => vocabulary.find(splitLabel(text)?.label, ["name"]));
  const traits = hasName || countTraits(start, vocabulary) ? countTraits(lines.slice(0, marks[1]?.at), vocabulary) : 0;
  const isShort = marks.length < 2 && start.length <= SHORT_TEXT;
  return traits > 1 || (traits === 1 && (hasName || isShort)) || (hasName && isGameNamed);
}

export const isNameOf = ({ names }: TextFormat, words: string): boolean =>
  names.some((name) => fold(name) === fold(words.replace(/[*_."“”]/g, "")));

/** Gives what the "Game:" lines say. One that is below the first section after the title may be a note. */
function gameNames(lines: readonly Line[], vocabulary: Vocabulary): string[] {
  const levels = lines.map(({ text, isCode }) => (isCode ? 0 : (splitHeading(text)?.level ?? 0)));
  const end = levels.indexOf(2, levels.indexOf(1) + 1);
  const labelled = lines.slice(0, end < 0 ? undefined : end).flatMap(({ text }) => splitLabel(text) ?? []);
  return labelled.flatMap(({ label, value }) => (value && vocabulary.find(label, ["game"]) ? value : []));
}

/**
 * Our labels make their values public, so where the GM can be asked, a "Threat:" alone does not make a text ours. Nor do
 * an adventure's "Goal:" and "Equipment:", which are fewer than its headings.
 */
function isSurelyOurs(lines: readonly Line[], vocabulary: Vocabulary, isCharacters: boolean): boolean {
  const marks = marksIn(lines, vocabulary);
  return isCharacters ? countTraits(lines, vocabulary) >= marks.length : marks.some(isOwnHeading);
}

export interface TextOptions {
  formats: readonly TextFormat[];
  /** The user's language, which counts if the text's labels show none. */
  language?: string | undefined;
  /** The game of which the text must be one character, if that is so. The character may then lack a name. */
  expected?: TextFormat | undefined;
  choices?: Choices | undefined;
  /** The name of the text's file, without its extension. */
  fileName?: string | undefined;
  /** What is offered when the text does not show its game or its title. Without this, such a text is refused. */
  defaults?: { format: TextFormat; title: string } | undefined;
}

export interface GameFound {
  vocabulary: Vocabulary;
  isGameNamed: boolean;
  /** Whether the text was written for another tool, so that its labels are not ours. */
  isForeign: boolean;
  isCharacters: boolean;
}

export function findGame(lines: readonly Line[], options: TextOptions): GameFound {
  const { formats, language, expected, choices, defaults } = options;
  const names = formats[0] ? gameNames(lines, vocabularyOf(formats[0])) : [];
  const [named] = names.flatMap((name) => formats.filter((format) => isNameOf(format, name)));
  const candidates = (named ? [named] : formats).map((format) => {
    const vocabulary = vocabularyFor(lines, format, language);
    const isCharacters = areCharacters(lines, vocabulary, !!named);
    const isShown = !!named || isCharacters || (!names.length && hasStorySigns(lines, vocabulary));
    return { format, vocabulary, isCharacters, isShown };
  });
  const shown = candidates.flatMap(({ format, isShown }) => (isShown ? format : []));
  if (expected && shown[0] && !shown.includes(expected))
    refuse("textOtherGame", { other: shown[0].names[0], game: expected.names[0] });
  const offered = shown.length === 1 ? shown[0] : defaults && (shown[0] ?? defaults.format);
  const id = (named ?? expected)?.id ?? choices?.game ?? offered?.id;
  const games = formats.map((format) => format.names[0]).join(", ");
  const { vocabulary, isCharacters, isShown } =
    candidates.find(({ format }) => format.id === id) ?? refuse("textNoGame", { games });
  const isOurs = (): boolean => isShown && (!defaults || isSurelyOurs(lines, vocabulary, isCharacters));
  const isForeign = !named && (choices?.isForeign ?? !isOurs());
  return { vocabulary, isGameNamed: !!named, isForeign, isCharacters: isCharacters && !isForeign };
}

/** Whether a pasted text is meant as a character of any game. An ordinary paragraph can have one label by chance. */
export const looksLikeCharacter = (lines: readonly Line[], formats: readonly TextFormat[]): boolean =>
  formats.some((format) => countTraits(lines, vocabularyFor(lines, format)) > 1);
