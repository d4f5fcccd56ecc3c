// Finds what is meant for the GM alone, in text that players would otherwise see.
import type { Line } from "../../rules/text-format.ts";
import { fold, PRIVATE_LABELS, type Vocabulary } from "./labels.ts";
import {
  addParagraph,
  indented,
  indentOf,
  innerLabels,
  isQuoted,
  splitBrackets,
  splitLabel,
  unquote,
} from "./lines.ts";

/** Matches Obsidian's "[!kind]", and the "!" that starts a spoiler on some forums, with the quote marks before it. */
export const CALLOUT = /^([ >]*)(?:\[![^[\]]{1,60}\][-+]? ?|(?<=>)!(?!\[) ?)/;

/** Also true of labels that no list could hold, such as "Tip for the GM" and "Twist (secret)". */
export const isPrivateLabel = (label: string, vocabulary: Vocabulary): boolean =>
  splitBrackets(label).some((words) => vocabulary.find(words, PRIVATE_LABELS)) ||
  /\b(?:[gd]ms?|(?:game|dungeon) ?masters?)\b/.test(fold(label)) ||
  label.split(" ").some((word) => word.length === 2 && vocabulary.find(word, ["gm"]));

const CAPITALISED_LABEL = /(?<!\p{L}[*_]{0,3}|[*_])[*_]{0,3}(\p{Lu}\p{L}{1,11})[*_]{0,3} ?:/gu;

/** Gives where each private label of a line starts, and where its colon is. */
export function privateLabelsIn(text: string, vocabulary: Vocabulary): { start: number; separatorAt: number }[] {
  const { label = "", separatorAt = -1 } = splitLabel(text) ?? {};
  const found = new Map<number, number>();
  // With a capital, "Secret:" is a label even in the middle of a sentence.
  for (const { 0: whole, 1: word, index } of text.matchAll(CAPITALISED_LABEL))
    if (vocabulary.find(word, ["secret"])) found.set(index + whole.length - 1, index);
  if (vocabulary.find(label, PRIVATE_LABELS) ?? (text[separatorAt] === ":" && isPrivateLabel(label, vocabulary)))
    found.set(separatorAt, 0);
  for (const inner of innerLabels(text))
    if (isPrivateLabel(inner.label, vocabulary)) found.set(inner.separatorAt, inner.start);
  return Array.from(found, ([colon, start]) => ({ start, separatorAt: colon })).sort(
    (a, b) => a.separatorAt - b.separatorAt,
  );
}

export const isSecret = (line: Line | undefined, vocabulary: Vocabulary): boolean =>
  !!line && !line.isCode && !!vocabulary.find(splitLabel(line.text)?.label, ["secret"]);

/** Whether a line is a heading, or bold words alone, such as "GM note". */
export function isPrivateTitle(text: string, vocabulary: Vocabulary): boolean {
  const [, heading, bold] =
    /^[ >]*(?:#{1,6} [*_]*([\p{L} '’()]{1,40})[*_:]*|\*\*([\p{L} '’()]{1,40})\*\*)$/u.exec(text) ?? [];
  return isPrivateLabel(heading ?? bold ?? "", vocabulary);
}

/** Gives where the private part of a line starts, or -1. */
function privateStart(text: string, vocabulary: Vocabulary): number {
  if (CALLOUT.test(text) || isPrivateTitle(text, vocabulary)) return 0;
  const start = privateLabelsIn(text, vocabulary)[0]?.start ?? -1;
  return start - Number(start > 0 && /[([]/.test(text[start - 1] ?? ""));
}

/**
 * Gives the position after the private words that start on the line at `start`. They run to the end of their paragraph,
 * so that a wrapped line stays hidden, and on through what is indented under them. A label alone has the next paragraph.
 */
export function endOfPrivate(lines: readonly Line[], start: number): number {
  const indent = indentOf(lines[start]?.text ?? "");
  let [end, isOpen] = [start + 1, true];
  const isAlone = splitLabel(lines[start]?.text ?? "")?.value === "";
  for (let at = end; at < lines.length; at++) {
    const text = lines[at]?.text ?? "";
    if (text && !isOpen && indentOf(text) < indent + 2) break;
    if (text) end = at + 1;
    isOpen = !!text || (isAlone && end === start + 1);
  }
  return end;
}

interface SplitOptions {
  vocabulary: Vocabulary;
  /** Rich text keeps its secrets, since it can hide them. */
  isRich: boolean;
  /** In a quote, all that follows a private label is private. */
  isQuote: boolean;
}

/** Takes the private parts out of a text. */
export function splitPrivate(
  lines: readonly Line[],
  { vocabulary, isRich, isQuote }: SplitOptions,
): { kept: Line[]; taken: Line[][] } {
  const kept: Line[] = [];
  const taken: Line[][] = [];
  let end = 0;
  for (const [at, line] of lines.entries()) {
    if (at < end) continue;
    const { number, text } = line;
    const start = privateStart(text, vocabulary);
    if (start < 0) {
      kept.push(line);
      continue;
    }
    const before = text.slice(0, start).trimEnd();
    if (/[^ >]/.test(before)) kept.push({ number, text: before });
    // Only a label says where its words end, so a heading or a callout takes all the rest.
    const first = { number, text: text.slice(start).trimStart() };
    end = isQuote || !splitLabel(first.text) ? lines.length : endOfPrivate(lines, at);
    const isSection = isSecret(first, vocabulary);
    const rest = lines.slice(at + 1, end);
    const part = [
      first,
      ...rest.map((other) => (isSection && isQuote && !isSecret(other, vocabulary) ? indented(other) : other)),
    ];
    if (isRich && isSection) for (const secret of part) kept.push(secret);
    else taken.push(part);
  }
  return { kept, taken };
}

/**
 * A quote in the notes may be read aloud, so its private parts are moved to after it. A callout loses its marker. A
 * blank line follows each quote, or CommonMark would pull the next line into it.
 */
export function withPlainQuotes(lines: readonly Line[], vocabulary: Vocabulary): Line[] {
  const result: Line[] = [];
  let quote: Line[] = [];
  for (const [at, line] of lines.entries()) {
    const title = !line.isCode &&
      CALLOUT.test(line.text) && { text: line.text.replace(CALLOUT, "$1"), endsInBreak: true };
    (isQuoted(line) ? quote : result).push({ ...line, ...title });
    const next = lines[at + 1];
    if (!quote.length || (isQuoted(next) && !/^ *> ?\[!/.test(next?.text ?? ""))) continue;
    const start = `${" ".repeat(indentOf(line.text))}> `;
    const { kept, taken } = splitPrivate(quote.map(unquote), { vocabulary, isRich: false, isQuote: true });
    for (const other of kept.some(({ text }) => text) ? kept : []) result.push({ ...other, text: start + other.text });
    addParagraph(result, taken[0] ?? []);
    quote = [];
  }
  return result;
}
