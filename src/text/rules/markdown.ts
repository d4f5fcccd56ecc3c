// Turns Markdown into HTML. The converter sees only emphasis, lists, quotes, headings and tables, one block at a time:
// it would let HTML and any kind of link through, and its time grows much faster than its input.
import { MAX_HTML, MAX_TEXT } from "../../rules/input.ts";
import { derivedId } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Line } from "../../rules/text-format.ts";
import { endOfSecret, type Remark } from "./fields.ts";
import type { Vocabulary } from "./labels.ts";
import { ESCAPABLE, indentOf, isPicturePath, isRule, outdentAll, splitHeading, splitLabel, unescape } from "./lines.ts";
import type { Target } from "./names.ts";

/** For showdown, which is the converter that Foundry has. */
export const CONVERTER_OPTIONS = {
  tables: true,
  strikethrough: true,
  noHeaderId: true,
  ghCodeBlocks: false,
  ellipsis: false,
  literalMidWordUnderscores: true,
  disableForced4SpacesIndentedSublists: true,
};

/** A megabyte of prose has fewer lines with markup than this. One of nothing but markup would take seconds. */
export const MAX_CONVERTED_LINES = 15_000;

export interface MarkdownContext {
  markdownToHtml(markdown: string): string;
  findTarget(name: string, line: number): Target | undefined;
  vocabulary: Vocabulary;
  remarks: Remark[];
  /** How many more lines of the whole text the converter may be given. */
  budget: { lines: number };
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (mark) => ENTITIES[mark] ?? mark);

/** Foundry makes no link or roll of square brackets that are split across elements. */
export const literalHtml = (text: string): string => escapeHtml(text).replaceAll("[", "<span>[</span>");

const documentLink = (uuid: string, label: string): string =>
  `@UUID[${uuid}]${label && `{${literalHtml(label.replaceAll("{", "(").replaceAll("}", ")")).replaceAll("<span>[</span>", "(").replaceAll("]", ")")}}`}`;

const UUID_LINK = String.raw`@UUID\[(?<uuid>[\w.#-]{1,300})\](?:\{(?<uuidLabel>[^{}]{1,500})\})?`;

const ROLL_COMMAND = String.raw`/(?:r|roll|pr|publicroll|gmr|gmroll|br|broll|blindroll|sr|selfroll)\s`;
/** A roll with a command waits for a click. One without is made whenever it is shown, and so must be a small one. */
const CLICKED_ROLL = String.raw`${ROLL_COMMAND}(?:[^[\]]|\[[^[\]]{0,40}\]){1,300}`;
const INSTANT_ROLL = String.raw`\d{0,2}d\d[\ddkhl+* -]{0,20}(?:#[^[\]]{0,300})?`;
export const INLINE_ROLL = String.raw`\[\[(?:${CLICKED_ROLL}|${INSTANT_ROLL})\]\]`;

const IN_BRACKETS = String.raw`(?:[^[\]\\]|\\.){0,500}`;

/** All that is kept from the converter. The two private characters mark its place meanwhile. */
const INLINE = new RegExp(
  [
    String.raw`\\(?<escaped>${ESCAPABLE})`,
    String.raw`(?<lineBreak>\\(?=\n|$))`,
    UUID_LINK,
    `(?<roll>${INLINE_ROLL})`,
    String.raw`\[\[(?<wikiName>[^[\]]{1,500})\]\]`,
    String.raw`(?<bang>!?)\[(?<label>${IN_BRACKETS})\](?:\((?<address>[^\s()[\]]{1,2000})\)|\[(?<name>${IN_BRACKETS})\])?`,
    // The converter would drop the end of a heading such as "In C#".
    "(?<=[^ #])#+$",
    "(?<=-)>",
    String.raw`[<&"[\]\\¨$\ue000\ue001]`,
  ].join("|"),
  "g",
);

type Groups = Partial<Record<string, string>>;

const words = (text: string): string => unescape(text).replace(/\s+/g, " ").trim();

function inlineHtml(written: string, groups: Groups, line: number, context: MarkdownContext): string {
  const {
    escaped,
    lineBreak,
    uuid,
    uuidLabel = "",
    roll,
    wikiName,
    bang = "",
    label = wikiName,
    address = "",
    name,
  } = groups;
  if (lineBreak) return "<br>";
  if (roll) return escapeHtml(words(roll));
  if (uuid) return documentLink(uuid, words(uuidLabel));
  if (label === undefined) return literalHtml(escaped ?? written);
  if (bang && isPicturePath(address)) return `<img src="${escapeHtml(address)}" alt="${escapeHtml(words(label))}">`;
  if (/^https?:\/\//i.test(address))
    return `${bang}<a href="${escapeHtml(address)}">${literalHtml(words(label) || address)}</a>`;
  const target = context.findTarget(words(name || label), line);
  if (target) return bang + documentLink(target.uuid, words(label)) + literalHtml(address && `(${address})`);
  if (/\p{L}{2}/u.test(written)) context.remarks.push({ line, kind: "link", text: words(written) });
  return literalHtml(unescape(written).replace(/\s+/g, " "));
}

const LIST_ITEM = /^ *(?:[-+*]|\d{1,9}\.) +\S/;

type BlockKind = "list" | "table" | "quote" | "alone" | "paragraph";

function kindOf(text: string): BlockKind {
  if (isRule(text) || splitHeading(text)) return "alone";
  if (LIST_ITEM.test(text)) return "list";
  return /^ *\|/.test(text) ? "table" : /^ *>/.test(text) ? "quote" : "paragraph";
}

/** A blank line ends a paragraph or a quote. It means nothing between the items of a list or the rows of a table. */
function splitBlocks(lines: readonly Line[]): Line[][] {
  const blocks: { kind: BlockKind; indent: number; lines: Line[] }[] = [];
  let isAfterBlank = false;
  for (const { number, text: typed } of lines) {
    const text = typed.replace(/^( *)[•◦▪] ?/, "$1- ");
    if (!text) {
      isAfterBlank = true;
      continue;
    }
    const block = blocks.at(-1);
    let kind = kindOf(text);
    // A wrapped sentence can start a line with a number and a full stop.
    if (kind === "list" && block?.kind === "paragraph" && !isAfterBlank && /^ *(?!1\.)\d/.test(text))
      kind = "paragraph";
    const isUnderItem =
      block?.kind === "list" && kind === "paragraph" && (!isAfterBlank || indentOf(text) > block.indent);
    const isSame = kind === block?.kind && (kind === "list" || kind === "table" || (kind !== "alone" && !isAfterBlank));
    if (block && (isSame || isUnderItem))
      block.lines.push({
        number,
        text: kind === "list" ? text.slice(Math.min(block.indent, indentOf(text))) : text.trim(),
      });
    else blocks.push({ kind, indent: indentOf(text), lines: [{ number, text: text.trim() }] });
    isAfterBlank = false;
  }
  return blocks.map((block) => block.lines);
}

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Past these bounds the converter would take too long. No paragraph that a person writes comes near them. */
const isTooIntricate = (markdown: string): boolean =>
  markdown.length > MAX_TEXT ||
  count(markdown, /[*_~`]/g) > 600 ||
  count(markdown, /\n/g) > 250 ||
  /[*_~`#]{8}/.test(markdown) ||
  markdown
    .split("\n")
    .some((line) => count(line, /\|/g) > 30 || count(/^[\s\d>*+.-]*/.exec(line)?.[0] ?? "", /[ >]/g) > 24);

const BLOCK_TAG = / ?(<\/?(?:p|[ou]l|li|blockquote|h\d|hr|table|thead|tbody|tr|t[hd])\b[^<>]*>) ?/g;

/** Gives undefined if the block cannot be converted, or would lose a word, as a row with too many cells does. */
function convert(markdown: string, context: MarkdownContext): string | undefined {
  if (isRule(markdown)) return "<hr>";
  const heading = splitHeading(markdown);
  if (!heading && !/[*_~`|]|^(?:>|[-+] |\d+\. )/.test(markdown)) return `<p>${escapeHtml(markdown)}</p>`;
  if (isTooIntricate(markdown)) return undefined;
  context.budget.lines -= count(markdown, /\n/g) + 1;
  if (context.budget.lines < 0) return undefined;
  // The name of a section is the first level of its own page, so "###" is the second.
  const source = heading ? `${"#".repeat(Math.max(2, heading.level - 1))} ${heading.title}` : markdown;
  const html = context.markdownToHtml(source);
  const text = html.replace(/<[^<>]*>|&\w+;/g, "");
  const isWhole = count(text, /[\p{L}\ue000]/gu) === count(source, /[\p{L}\ue000]/gu);
  return isWhole && count(text, /\d/g) >= count(source.replace(/^[ >\d.+*-]+ /gm, ""), /\d/g) ? html : undefined;
}

function blockHtml(lines: readonly Line[], context: MarkdownContext): string {
  const text = lines.map((line) => line.text.replace(/(?<=\S) {2,}/g, " ")).join("\n");
  const kept: string[] = [];
  const parts: string[] = [];
  let [from, row] = [0, 0];
  for (const { 0: written, index, groups = {} } of text.matchAll(INLINE)) {
    const before = text.slice(from, index);
    row += count(before, /\n/g);
    parts.push(before, `\ue000${kept.length}\ue001`);
    kept.push(inlineHtml(written, groups, lines[row]?.number ?? 0, context));
    row += count(written, /\n/g);
    from = index + written.length;
  }
  const markdown = parts.join("") + text.slice(from);
  const html = convert(markdown, context);
  if (html === undefined)
    context.remarks.push({ line: lines[0]?.number ?? 0, kind: "markup", text: lines[0]?.text ?? "" });
  return (html ?? `<p>${escapeHtml(markdown).replaceAll("\n", "<br>")}</p>`)
    .replace(/\s+/g, " ")
    .replace(BLOCK_TAG, "$1")
    .replace(/\ue000(\d+)\ue001/g, (_mark, index: string) => kept[Number(index)] ?? "")
    .replace(/ ?<br> ?/g, "<br>");
}

/** Converts the lines of one rich text. What follows "Secret:" becomes a section that Foundry hides from players. */
export function linesToHtml(lines: readonly Line[], context: MarkdownContext): string {
  const line = lines.find(({ text }) => text)?.number ?? 0;
  let html = "";
  const add = (part: readonly Line[]): void => {
    for (const block of splitBlocks(part)) {
      const isTooLong = block.reduce((length, { text }) => length + text.length, html.length) > 2 * MAX_HTML;
      if (!isTooLong) html += blockHtml(block, context);
      if (isTooLong || html.length > MAX_HTML) refuse("textTooLong", { line, limit: MAX_HTML });
    }
  };
  let [from, secrets] = [0, 0];
  for (let at = 0; at < lines.length; at++) {
    const end = endOfSecret(lines, at, context.vocabulary);
    if (end === at) continue;
    add(lines.slice(from, at));
    const { number = 0, text = "" } = lines[at] ?? {};
    // Foundry's Reveal button finds a secret by its id.
    html += `<section class="secret" id="secret-${derivedId(++secrets)}">`;
    add([{ number, text: splitLabel(text)?.value ?? "" }, ...outdentAll(lines.slice(at + 1, end))]);
    html += "</section>";
    [from, at] = [end, end - 1];
  }
  add(lines.slice(from));
  return html;
}
