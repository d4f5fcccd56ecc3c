// Divides a text into lines, and sets apart what is not read as prose: front matter, comments and blocks of code.
import { refuse } from "../../rules/refusal.ts";
import type { Line } from "../../rules/text-format.ts";
import { LINE_END, maskEscapes, outdentAll, plainSpaces, splitHeading } from "./lines.ts";

export const MAX_BYTES = 1024 * 1024;

export interface Source {
  lines: Line[];
  /** The words of each comment or spoiler, which `lines` lacks. */
  comments: Line[][];
  frontMatter: Line[];
}

/** Counts the bytes of the text as UTF-8. Each half of a surrogate pair counts for two. */
function byteLength(text: string): number {
  const wide = text.replace(/[^\u0080-\uffff]+/g, "");
  return text.length + wide.length + wide.replace(/[\u0080-\u07ff\ud800-\udfff]+/g, "").length;
}

/** Chat programs keep a text's markup as it is between two such lines. */
const CHAT_FENCE = /^ ?```(?:markdown|md|te?xt)? *$/i;

const FENCE = String.raw`^ *(?:[-+*] +|\d{1,9}[.)] +)?(?<fence>\x60{3,}(?!\x60)(?=[^\x60\n]*$)|~{3,})`;

const COMMENT_ENDS: Record<string, string> = { "<!--": "-->", "%%": "%%", "||": "||", "<details": "</details>" };

/** Matches the start of a comment or a spoiler. */
export const COMMENT = /<!--|%%|\|\||<details(?=[ >])/g;

const lineCount = (text: string): number => text.split("\n").length - 1;

interface Span {
  start: number;
  end: number;
  /** Left out for a block of code. */
  words?: string;
}

/** Finds blocks of code and comments in one pass, since each can hold the marks of the other. */
function* spansIn(text: string): Generator<Span> {
  const masked = maskEscapes(text);
  const opener = new RegExp(`${FENCE}|${COMMENT.source}`, "gm");
  /** An end that was not found is not looked for again, which would take quadratic time. */
  const missing = new Set<string>();
  const find = (mark: string, from: number, pattern = mark.replaceAll("|", "\\|")): RegExpExecArray | null => {
    const search = Object.assign(new RegExp(pattern, "gm"), { lastIndex: from });
    const found = missing.has(mark) ? null : search.exec(masked);
    if (!found) missing.add(mark);
    return found;
  };
  for (let match; (match = opener.exec(masked));) {
    const [start, from, fence] = [match.index, opener.lastIndex, match.groups?.fence];
    const close = fence
      ? find(fence, from, `^ *${fence[0]}{${fence.length},} *$`)
      : find(COMMENT_ENDS[match[0]] ?? "", from);
    // Two bars are also an empty cell of a table. A comment with no end takes the rest of its paragraph.
    const isBars = match[0] === "||";
    if (close ? isBars && /\n *\n|\| *\n/.test(masked.slice(from, close.index)) : fence || isBars) continue;
    const wordsEnd = close?.index ?? find("", from, "\\n *\\n")?.index ?? text.length;
    const end = (opener.lastIndex = wordsEnd + (close?.[0].length ?? 0));
    const words = text.slice(from, wordsEnd);
    yield fence
      ? { start, end }
      : { start, end, words: match[0] === "<details" ? words.replace(/^[^>]*>|<\/?summary>/g, " ") : words };
  }
}

function readLines(typed: readonly string[]): Omit<Source, "frontMatter"> {
  const text = typed.join("\n");
  const comments: Line[][] = [];
  const marks = new Map<number, "code" | "comment" | "longComment">();
  let [visible, from, row] = ["", 0, 0];
  for (const { start, end, words } of spansIn(text)) {
    const [before, span] = [text.slice(from, start), text.slice(start, end)];
    const [first, count] = [row + lineCount(before), lineCount(span)];
    [from, row] = [end, first + count];
    for (let at = first; at <= row; at++)
      if (marks.get(at) !== "longComment")
        marks.set(at, words === undefined ? "code" : count ? "longComment" : "comment");
    // What follows a comment on its last line is as quoted or indented as that line.
    const rest = count ? "\n".repeat(count) + /^[ >]*/.exec(typed[row] ?? "")?.[0] : "";
    visible += before + (words === undefined ? span : rest);
    const lines = words
      ?.split("\n")
      .map((line, at) => ({ number: first + at + 1, text: line.replace(/^ *> ?/, "").trim() }));
    if (lines && words?.trim()) comments.push(lines);
  }
  const lines: Line[] = [];
  for (const [at, spaced] of (visible + text.slice(from)).split("\n").entries()) {
    const line: Line = { number: at + 1, text: spaced.trimEnd() };
    const mark = marks.get(at);
    if (mark === "code") line.isCode = true;
    else if (mark ? /^[ >]*$/.test(spaced) : !line.text && !lines.at(-1)?.text) continue;
    else if (mark === "comment") line.withComments = typed[at] ?? "";
    else if (line.text && spaced.endsWith("  ")) line.endsInBreak = true;
    lines.push(line);
  }
  return { lines: outdentAll(lines), comments };
}

/** Gives the number of lines that front matter takes. Homebrewery puts its own in a block of code. */
function frontMatterLength(typed: readonly string[]): number {
  const start = typed.findIndex((text) => text.trim());
  const closer = { "---": "---", "+++": "+++", "```metadata": "```" }[typed[start]?.trim() ?? ""];
  const end = typed.findIndex((text, at) => at > start && text.trim() === closer);
  const inside = typed.slice(start + 1, end);
  // Characters can stand between two rules too, but their labels have capitals.
  const hasKeys =
    /^(?:[a-z"{][\w"-]*|Title) ?[:=]/.test(inside[0] ?? "") && !/^(?:name|good|bad)\b/.test(inside[0] ?? "");
  return end > 0 &&
    (hasKeys || typed.slice(end).some((text) => splitHeading(text))) &&
    inside.every((text) => !/^(?:>|##? )/.test(text))
    ? end + 1
    : 0;
}

export function readSource(text: unknown): Source {
  if (typeof text !== "string") refuse("notText");
  if (text.length > MAX_BYTES || byteLength(text) > MAX_BYTES) refuse("textTooLarge");
  const typed = text.normalize().split(LINE_END).map(plainSpaces);
  const length = frontMatterLength(typed);
  const frontMatter = typed.slice(0, length).map((line, at) => ({ number: at + 1, text: line.trimEnd() }));
  typed.fill("", 0, length);
  let source = readLines(typed);
  const isWrapped =
    source.lines.some(({ text }) => CHAT_FENCE.test(text)) &&
    !source.lines.some(({ text, isCode }) => !isCode && splitHeading(text));
  if (isWrapped) source = readLines(typed.map((line) => line.replace(CHAT_FENCE, "")));
  return { ...source, frontMatter: frontMatter.filter((line) => line.text).slice(1, -1) };
}
