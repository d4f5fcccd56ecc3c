// Writes text so that the reader takes none of it for markup, with no more backslashes than that needs.
import { SENDER, shortFormOf } from "./characters.ts";
import { startsStray } from "./fields.ts";
import { languageLabels } from "./games.ts";
import { splitEnding } from "./headings.ts";
import { joinedLabels } from "./joined.ts";
import { vocabularyOf, type Vocabulary } from "./labels.ts";
import { ESCAPABLE, isRule, LINE_END, looksLabelled, maskEscapes, singleLine, splitLabel } from "./lines.ts";
import { toPlain } from "./markdown.ts";
import { isPrivateTitle, privateLabelsIn } from "./private.ts";
import { COMMENT } from "./source.ts";

const BACKSLASH = new RegExp(`\\\\(?=${ESCAPABLE}|$)`, "g");

const escapeAt = (text: string, index: number): string => `${text.slice(0, index)}\\${text.slice(index)}`;

const escapeLabels = (text: string, labels: readonly { separatorAt: number }[]): string =>
  labels.reduceRight((escaped, { separatorAt }) => escapeAt(escaped, separatorAt), text);

/** Keeps words from being read as a comment. */
export function escapeComments(text: string): string {
  const masked = maskEscapes(text);
  const starts = (at: number): boolean => masked[at] !== "x" && masked.slice(at, at + 9).search(COMMENT) === 0;
  return text.replace(/[<%|]/g, (mark, at: number) => (starts(at) ? `\\${mark}` : mark));
}

/** Keeps words from being read as the GM's alone. A title has no colon to escape, so its first letter is an entity. */
export function escapePrivate(text: string, vocabulary: Vocabulary): string {
  if (isPrivateTitle(text, vocabulary)) return text.replace(/\p{L}/u, (letter) => `&#${letter.codePointAt(0)};`);
  return escapeLabels(text, privateLabelsIn(text, vocabulary));
}

/** Keeps a field's line from being read as several. */
export const escapeJoined = (text: string, vocabulary: Vocabulary): string =>
  escapeLabels(text, joinedLabels(text, vocabulary));

/** For a value that is read as plain text. Its marks are escaped only if reading would change it. */
export function escapePlain(text: string, vocabulary: Vocabulary): string {
  const words = singleLine(text);
  const line = words.replace(BACKSLASH, "\\\\");
  const isSafe = toPlain(line, { find: () => "any" }) === words && !words.startsWith("[!");
  return escapePrivate(escapeComments(isSafe ? line : line.replace(/[*_~`[<&]/g, "\\$&")), vocabulary);
}

/** A star or an underscore between two spaces means nothing, and nor does an underscore inside a word. */
const MARK =
  /[`[]|(?<! )\*|[*_](?! )(?<![\p{L}\p{N}]_(?=[\p{L}\p{N}]))|(?<! )_(?= )|~(?=~|$)|(?<=^|~)~|<(?=br|[\w+.-]{1,64}[:@])|&(?=#?\w{1,32};)/giu;

/** For words within Markdown. */
export const escapeMarkdown = (text: string): string => text.replace(BACKSLASH, "\\\\").replace(MARK, "\\$&");

/** Keeps the start of a line from being read as a heading, a quote, a list, a rule or a part of a table. */
export const escapeStart = (text: string): string =>
  /^(?:#|[>•◦▪]|[-+] |[-+=|:][-=|: ]*$)/.test(text)
    ? escapeAt(text, 0)
    : text.replace(/^(\d{1,9})(?=[.)](?: |$))/, "$1\\");

/** Keeps a line from being read as a field, or as a sign of another language. */
export function escapeLabel(text: string, vocabulary: Vocabulary): string {
  const { format } = vocabulary;
  const { label, separatorAt = 0 } = splitLabel(text) ?? {};
  const isKnown = vocabulary.meanings(label).length > 0 || vocabularyOf(format).find(label, languageLabels(format));
  return isKnown ? escapeAt(text, separatorAt) : text;
}

/** Keeps a line of plain text from being read as anything else. There, a bullet is only a character. */
export const escapePlainLine = (text: string): string =>
  /^(?:[#>]|```|~~~|=+$)/.test(text) || isRule(text) ? escapeAt(text, 0) : text;

/** A character's description has no label or quote mark, so any label or sender in it could be misread. */
export function escapeDescriptionLine(line: string, vocabulary: Vocabulary): string {
  const [sender] = SENDER.exec(line) ?? [];
  if (sender) return escapeAt(line, sender.length - 2);
  const labelled = splitLabel(line);
  const isOdd = labelled && (looksLabelled(line, labelled) || shortFormOf(line, vocabulary));
  return isOdd ? escapeAt(line, labelled.separatorAt) : escapeLabel(line, vocabulary);
}

/** Under a label, a line that looks like another label would end the value. */
export const escapeInValue = (text: string, vocabulary: Vocabulary): string =>
  startsStray(text) ? escapeAt(text, splitLabel(text)?.separatorAt ?? 0) : escapeLabel(text, vocabulary);

/** Keeps a heading's words from being read as its kind, its tag or its markup, in any language. */
export function escapeHeading(text: string, { format }: Vocabulary): string {
  const vocabulary = vocabularyOf(format);
  const labelled = splitLabel(text);
  const isLabel = labelled && (vocabulary.meanings(labelled.label).length > 0 || shortFormOf(text, vocabulary));
  const title = (isLabel ? escapeAt(text, labelled.separatorAt) : text).replace(/(?<=^| )#+$/, "\\$&");
  const ending = splitEnding(title);
  return ending?.words.some((word) => vocabulary.meanings(word).length) ? escapeAt(title, ending.start) : title;
}

/** Gives the lines of a plain text, with a backslash at each break within a paragraph. */
export function plainLines(text: string, escapeLine: (line: string) => string): string {
  const lines = text.split(LINE_END).map(escapeLine);
  const paragraphs = lines
    .join("\n")
    .trim()
    .split(/\n{2,}/);
  return paragraphs.map((paragraph) => paragraph.replaceAll("\n", "\\\n")).join("\n\n");
}

export const mapLines = (text: string, change: (line: string) => string): string =>
  text.split("\n").map(change).join("\n");

export const indent = (text: string, by: string): string => mapLines(text, (line) => (by + line).trimEnd());

/** Puts a value after its label, or under it if its first line is not a paragraph of its own. */
export function labelled(label: string, value: string): string {
  const [first = "", ...rest] = value.split("\n");
  if (!rest.length) return `${label}: ${first}`.trimEnd();
  const isAlone = !rest[0] && !rest[1]?.startsWith(" ");
  return isAlone ? `${label}: ${first}\n${indent(rest.join("\n"), "  ")}` : `${label}:\n${indent(value, "  ")}`;
}
