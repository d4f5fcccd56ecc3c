// Tells which game a text is for.
import { refuse } from "../../rules/refusal.ts";
import type { Line, TextFormat } from "../../rules/text-format.ts";
import { shortFormOf, untangle } from "./characters.ts";
import { splitEnding } from "./headings.ts";
import { fold, SHARED_VOCABULARY as shared, vocabularyOf } from "./labels.ts";
import { splitHeading, splitLabel } from "./lines.ts";

/** Whether a line has a label, or a heading has a word, that only this game knows. */
function showsGame(text: string, format: TextFormat): boolean {
  const { step, character } = format;
  const heading = splitHeading(text);
  const words = splitLabel(heading?.title ?? text)?.label ?? "";
  const vocabulary = vocabularyOf(format);
  if (heading && splitEnding(heading.title)?.words.some((word) => vocabulary.find(word, step.tags))) return true;
  if (!words || shared.meanings(words).length) return false;
  const isField = (label: string): boolean => label in step.fields || label in character.fields;
  return heading ? !!vocabulary.find(words, [step.type, character.type]) : vocabulary.meanings(words).some(isField);
}

export interface GameFound {
  format: TextFormat;
  /** The line that shows it. */
  line: number;
}

/** Gives the games that have labels in the text. */
export function gamesShown(lines: readonly Line[], formats: readonly TextFormat[]): GameFound[] {
  const shownBy = (
    shows: (text: string, format: TextFormat) => boolean,
    linesFor?: (format: TextFormat) => Line[],
  ): GameFound[] =>
    formats.flatMap((format) => {
      const line = (linesFor?.(format) ?? lines).find(({ text }) => text && shows(text, format));
      return line ? { format, line: line.number } : [];
    });
  const byLabels = shownBy(showsGame);
  if (byLabels.length) return byLabels;
  // A story's own labels, such as its length, could as well be notes in another game's, so they decide last.
  if (lines.some(({ text }) => splitHeading(text)))
    return shownBy(
      (text, game) => !!vocabularyOf(game).find(splitLabel(text)?.label ?? "", Object.keys(game.story.fields)),
    );
  return shownBy(
    (text, format) => showsGame(text, format) || !!shortFormOf(text, format),
    (format) => untangle(lines, format).lines,
  );
}

export function isNameOf({ names }: TextFormat, words: string): boolean {
  const name = fold(words.replace(/[*_."“”]/g, ""));
  return names.some((other) => fold(other) === name);
}

/** Only a line above the first section can name the game, since one further down may be a note. */
function gameNamed(lines: readonly Line[], formats: readonly TextFormat[], games: string): GameFound | undefined {
  let found: GameFound | undefined;
  for (const { text, number: line } of lines) {
    if (splitHeading(text)?.level === 2) break;
    const { label = "", value = "" } = splitLabel(text) ?? {};
    if (!value || !shared.find(label, ["game"])) continue;
    const format = formats.find((other) => isNameOf(other, value));
    if (!format) refuse("textUnknownGame", { line, name: value.slice(0, 80), games });
    if (found && found.format !== format) refuse("textTwice", { line, label, first: found.line });
    found ??= { format, line };
  }
  return found;
}

export function findGame(lines: readonly Line[], formats: readonly TextFormat[], expected?: TextFormat): TextFormat {
  const games = formats.map(({ names }) => names[0]).join(", ");
  const named = gameNamed(lines, formats, games);
  const found = named ? [named] : gamesShown(lines, formats);
  const [first, second] = found.toSorted((a, b) => a.line - b.line);
  if (!expected && first && second)
    refuse("textTwoGames", {
      line: second.line,
      other: second.format.names[0],
      first: first.line,
      game: first.format.names[0],
    });
  if (!expected) return first?.format ?? refuse("textNoGame", { games });
  if (!first || found.some(({ format }) => format === expected)) return expected;
  return refuse("textOtherGame", { line: first.line, other: first.format.names[0], game: expected.names[0] });
}
