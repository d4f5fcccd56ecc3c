// Writes text so that the parser takes none of it for markup.
import type { TextFormat } from "../../rules/text-format.ts";
import { senderOf, shortFormOf } from "./characters.ts";
import { splitEnding } from "./headings.ts";
import { joinedLabels } from "./joined.ts";
import { vocabularyOf } from "./labels.ts";
import { BULLET, ESCAPABLE, isRule, LINE_END, looksLabelled, plainSpaces, splitLabel } from "./lines.ts";
import { hasMarks } from "./plain.ts";
import { privateLabelsIn } from "./private.ts";

const BACKSLASH = new RegExp(`\\\\(?=${ESCAPABLE}|$)`, "g");

export const singleLine = (text: string): string => plainSpaces(text).replace(/\s+/g, " ").trim();

const escapeAt = (text: string, index: number): string => `${text.slice(0, index)}\\${text.slice(index)}`;

const escapeLabels = (text: string, labels: readonly { separatorAt: number }[]): string =>
  labels.reduceRight((escaped, { separatorAt }) => escapeAt(escaped, separatorAt), text);

/** Keeps words from being read as the GM's alone. */
const escapePrivate = (text: string): string => escapeLabels(text, privateLabelsIn(text));

/** Keeps a field's line from being read as several. */
export const escapeJoined = (text: string, format: TextFormat): string =>
  escapeLabels(text, joinedLabels(text, format));

/** For a value that is read as plain text. */
export function escapePlain(text: string): string {
  const line = singleLine(text).replace(BACKSLASH, "\\\\");
  return escapePrivate(hasMarks(line) ? line.replace(/[*_~`[]/g, "\\$&") : line);
}

/** For words within Markdown. An underscore inside a word means nothing there. */
export const escapeMarkdown = (text: string): string =>
  text.replace(/[\\*`~|[\]]|(?<![a-z\d])_|_(?![a-z\d])/gi, "\\$&");

/** Keeps a line from being read as a field. */
export function escapeLabel(line: string, format: TextFormat): string {
  const text = escapePrivate(line);
  const labelled = splitLabel(text);
  if (!labelled) return text;
  const isKnown = vocabularyOf(format).meanings(labelled.label).length > 0;
  const isOdd = !labelled.isBold && !BULLET.test(text.trimStart()) && looksLabelled(text, labelled);
  return isKnown || isOdd ? escapeAt(text, labelled.separatorAt) : text;
}

/** Keeps a line of a paragraph from being read as a heading, a quote, a list or a rule. */
export function escapeStart(text: string): string {
  if (/^(?:[#>•◦▪]|[-+] |```)/.test(text) || isRule(text)) return escapeAt(text, 0);
  return text.replace(/^(\d{1,9})\.(?= )/, "$1\\.");
}

/** Keeps a line of plain text from being read as anything else. There, a bullet is only a character. */
export function escapePlainLine(text: string, format: TextFormat): string {
  const line = /^(?:[#>]|```)/.test(text) || isRule(text) ? escapeAt(text, 0) : text;
  const sent = senderOf(line, format);
  if (sent) return escapeLabel(escapeAt(line, sent.sender.length - 1), format);
  const labelled = splitLabel(line);
  const isOdd = labelled && (looksLabelled(line, labelled) || shortFormOf(line, format));
  return isOdd ? escapeAt(line, labelled.separatorAt) : escapeLabel(line, format);
}

/** Keeps a heading's words from being read as its kind, its tag or its markup. */
export function escapeHeading(words: string, format: TextFormat): string {
  const text = escapePrivate(words);
  const labelled = splitLabel(text);
  const isLabel = labelled && (vocabularyOf(format).meanings(labelled.label).length > 0 || shortFormOf(text, format));
  const title = (isLabel ? escapeAt(text, labelled.separatorAt) : text).replace(/(?<= )#{1,6}$/, "\\$&");
  const ending = splitEnding(title);
  return ending?.words.some((word) => vocabularyOf(format).meanings(word).length)
    ? escapeAt(title, ending.start)
    : title;
}

/** Gives the lines of a plain text, with a backslash at each break within a paragraph. */
export function plainLines(text: string, escapeLine: (line: string) => string): string {
  const lines = text.split(LINE_END).map((line) => escapeLine(escapePlain(line)));
  const paragraphs = lines
    .join("\n")
    .trim()
    .split(/\n{2,}/);
  return paragraphs.map((paragraph) => paragraph.replaceAll("\n", "\\\n")).join("\n\n");
}

export const indent = (text: string, by: string): string =>
  text
    .split("\n")
    .map((line) => (by + line).trimEnd())
    .join("\n");
