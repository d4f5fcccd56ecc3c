// The parts of a single line. Every pattern here is anchored and bounded, so that no line takes long to read.
import { refuse } from "../../rules/refusal.ts";
import type { Line } from "../../rules/text-format.ts";

/** Makes every kind of space an ordinary one, and takes out byte-order marks, a terminal's colour codes and the like. */
export const plainSpaces = (text: string): string =>
  text
    .replace(/[\ufeff\u200b\u2060]|(?![\t\n\r])\p{Cc}\[[\d;]{1,12}m/gu, "")
    .replace(/(?!\n)[\p{Zs}\p{Cc}]/gu, (space) => (space === "\t" ? "    " : " "));

export const singleLine = (text: string): string => plainSpaces(text).replace(/\s+/g, " ").trim();

export const limited = (text: string, line: number, limit: number): string =>
  text.length > limit ? refuse("textTooLong", { line, limit }) : text;

export const LINE_END = /\r\n|[\n\r\u2028\u2029]/;

const QUOTE = /^ *> ?/;

export const isQuoted = (line: Line | undefined): boolean => !!line && !line.isCode && QUOTE.test(line.text);

export const unquote = (line: Line): Line => ({ ...line, text: line.text.replace(QUOTE, "") });

export const indented = (line: Line): Line => ({ ...line, text: line.text && `  ${line.text}` });

/** Adds lines as a paragraph of their own. */
export function addParagraph(to: Line[], lines: readonly Line[]): void {
  const blank = { number: lines[0]?.number ?? 0, text: "" };
  for (const line of [blank, ...lines, blank]) to.push(line);
}

export const indentOf = (text: string): number => text.length - text.trimStart().length;

export const outdent = (line: Line, by: number): Line => ({
  ...line,
  text: line.text.slice(Math.min(by, indentOf(line.text))),
});

/** Gives the position after the lines that are indented under the one at `start`, and that `belongs` accepts. */
export function endOfIndented(lines: readonly Line[], start: number, belongs: (line: Line) => boolean): number {
  const indent = indentOf(lines[start]?.text ?? "");
  let end = start + 1;
  for (let i = end; i < lines.length; i++) {
    const line = lines[i];
    if (!line?.text) continue;
    if (indentOf(line.text) < indent + 2 || !belongs(line)) break;
    end = i + 1;
  }
  return end;
}

/** Takes away the indent that all of the lines have. */
export function outdentAll(lines: readonly Line[]): Line[] {
  const indent = lines.reduce((least, { text }) => (text ? Math.min(least, indentOf(text)) : least), Infinity);
  return lines.map((line) => outdent(line, indent));
}

/** Word processors also paste a symbol, or an "o" and a tab, for a bullet. */
export const BULLET =
  /^(?:(?:[-+*•◦▪·–—→\p{So}\uf0a7\uf0b7]\ufe0f?|(?:\d{1,3}|[a-z])\.|\(?(?:\d{1,3}|[a-zA-Z])\)|o ) {1,4}|•)/u;

export const isRule = (text: string): boolean => /^(?:-{3,}|\*{3,}|_{3,}|={3,})$/.test(text.trim());

export interface Labelled {
  /** Without the number of "Threat 2". */
  label: string;
  written: string;
  value: string;
  isBold: boolean;
  /** The position of the colon, or of what stands for it. */
  separatorAt: number;
}

const LABELLED = /^([*_]{0,3})([^:：=*_\\]{1,40}?)([*_]{0,3}) {0,4}([:：=]|(?<= )[-–—](?= |$))/;

/** Divides a line that has the form of a label and a value, whether or not the label is known. */
export function splitLabel(text: string): Labelled | undefined {
  if (!/[:：=–—-]/.test(text)) return undefined;
  const rest = text.trimStart().replace(BULLET, "");
  const [start = "", opening = "", label = "", closing = ""] = LABELLED.exec(rest) ?? [];
  if (!label.trim()) return undefined;
  let value = rest.slice(start.length).trim();
  // The bold can end before the colon, after it, or at the end of the line.
  if (opening && !closing && value.startsWith(opening)) value = value.slice(opening.length);
  else if (opening && !closing && value.endsWith(opening)) value = value.slice(0, -opening.length);
  const separatorAt = text.length - rest.length + start.length - 1;
  const written = label.trim();
  return {
    label: written.replace(/(?<=\p{L}) #?\d{1,2}$/u, ""),
    written,
    value: value.trim(),
    isBold: !!opening,
    separatorAt,
  };
}

const INNER_LABEL =
  /(?<=[.!?…,;]["”»*_]{0,3} |[([]|> ?| [-–—/|] )[*_]{0,3}(\p{L}[\p{L}\d'’ ]{0,29}(?:\([\p{L}' ]{1,20}\))?)[*_]{0,3} ?:/gu;

/** Finds what has the form of a label further on in a line: after punctuation, and always with a colon. */
export const innerLabels = (text: string): { label: string; start: number; separatorAt: number }[] =>
  text.includes(":")
    ? Array.from(text.matchAll(INNER_LABEL), ({ 0: whole, 1: label = "", index }) => ({
        label: label.trim().replace(/ \d{1,2}$/, ""),
        start: index,
        separatorAt: index + whole.length - 1,
      }))
    : [];

/** Whether a line seems to be meant as a field: a colon after at most three words. */
export const looksLabelled = (text: string, { label, value, separatorAt }: Labelled): boolean =>
  text[separatorAt] === ":" && /^\p{L}[\p{L}'’-]*(?: [\p{L}'’-]+){0,2}$/u.test(label) && /^[^/]/.test(value);

export function splitHeading(text: string): { level: number; title: string } | undefined {
  const [start, marks = ""] = /^ *(#{1,6})(?: |$|(?<=##)(?=\p{L}))/u.exec(text) ?? [];
  if (!start) return undefined;
  const title = text.slice(start.length).replace(/ #{1,6}$/, "");
  return { level: marks.length, title: title.trim().replace(/^(\*\*|__)([^*_]+)\1/, "$2") };
}

/** A backslash before one of these makes it ordinary text. */
export const ESCAPABLE = "[!-/:-@[-`{-~–—：•◦▪·]";

const ESCAPED = new RegExp(`\\\\(${ESCAPABLE})`, "g");

export const unescape = (text: string): string => text.replace(ESCAPED, "$1");

/** Gives the text at the same length, with what is escaped blanked out, so that only real punctuation is found in it. */
export const maskEscapes = (text: string): string => text.replace(ESCAPED, "xx");

/** Divides "words (more words)". */
export function splitBrackets(text: string): [before: string, inside: string] {
  const masked = maskEscapes(text);
  let depth = 0;
  for (let i = masked.endsWith(")") ? masked.length - 1 : 0; i > 0; i--) {
    depth += Number(masked[i] === ")") - Number(masked[i] === "(");
    if (!depth) return [text.slice(0, i).trim(), text.slice(i + 1, -1).trim()];
  }
  return [text, ""];
}

/** Divides a list at the commas that are not in brackets. */
export function splitList(text: string): string[] {
  const entries: string[] = [];
  let [start, depth] = [0, 0];
  for (const { 0: mark, index } of maskEscapes(text).matchAll(/[(),]/g)) {
    depth = Math.max(0, depth + Number(mark === "(") - Number(mark === ")"));
    if (mark !== "," || depth) continue;
    entries.push(text.slice(start, index));
    start = index + 1;
  }
  return [...entries, text.slice(start)].map((entry) => entry.trim()).filter(Boolean);
}

/** Joins lines as Markdown does: a blank line starts a paragraph, and a backslash or an item of a list breaks one. */
export function joinLines(lines: readonly Line[]): string {
  const parts: string[] = [];
  let gap = "";
  for (const line of lines) {
    const text = line.text.trim().replace(/ {2,}/g, " ");
    const hasBackslash = maskEscapes(text).endsWith("\\");
    if (gap === " " && /^(?:[-+*•◦▪]|\d{1,2}[.)]) /.test(text)) gap = "\n";
    if (text) parts.push(parts.length ? gap : "", hasBackslash ? text.slice(0, -1).trimEnd() : text);
    gap = !text ? "\n\n" : hasBackslash || line.endsInBreak ? "\n" : " ";
  }
  return parts.join("").trim();
}

export const isPicturePath = (text: string): boolean =>
  text.length <= 500 &&
  /^(?:https?:\/\/)?[^:<>"\n]+$/i.test(text) &&
  /\.(?:apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(?:\?.*)?$/i.test(text);
