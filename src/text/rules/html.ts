// Turns rich text into Markdown, with turndown. What Markdown has no form for, such as a colour, leaves its words.
import TurndownService from "turndown";
import { parseMarkup, type Link } from "../../rules/links.ts";
import { escapeComments, escapeHeading, escapeMarkdown, escapeStart, indent, labelled, mapLines } from "./escapes.ts";
import type { Vocabulary } from "./labels.ts";
import { plainSpaces, singleLine } from "./lines.ts";
import { isImportable } from "./markdown.ts";
import { privateLabelsIn } from "./private.ts";

export interface HtmlContext {
  vocabulary: Vocabulary;
  /**
   * Gives a document's name, and the words by which a link finds it, which are blank if no link can. It gives nothing
   * if only the uuid finds it.
   */
  describeLink(link: Link): { name: string; reference: string } | undefined;
  placePicture(path: string): string;
  /** Keeps a line from being read as anything else, in the place where the text will stand. */
  escapeLine(line: string): string;
  /** In a quote, a secret takes all that follows it, so the secrets are written last. */
  isQuote: boolean;
}

/** As much of a DOM element as is needed here. */
interface Element {
  nodeName: string;
  textContent: string | null;
  parentElement: Element | null;
  previousSibling: { textContent: string | null } | null;
  nextSibling: { textContent: string | null } | null;
  getAttribute(name: string): string | null;
  closest(selector: string): Element | null;
}

// These private characters mark places until the last pass: a secret's label, the end of a link by name, the start of a
// line of code, and the start of a table's row or cell.
const [SECRET, LINK_END, CODE, ROW, CELL] = ["\ufdd0", "\ufdd1", "\ufdd2", "\ufdd3", "\ufdd4"];

/** Stands for a link that has no words and leads nowhere. */
const GAP = "…";

const isWithin = ({ parentElement }: Element, selector: string): boolean => !!parentElement?.closest(selector);

const inBrackets = (words: string): string => `[${singleLine(words).replace(/[\\[\]]/g, "\\$&")}]`;

const block = (text: string): string => `\n\n${text}\n\n`;

const oneLine = (markdown: string): string =>
  markdown
    .replaceAll(CODE, "")
    .replace(/\\\n|\n+/g, " ")
    .trim();

const span = (cell: Element, name: string): number => Math.min(50, Math.max(1, Number(cell.getAttribute(name)) || 1));

/** Markup must touch the words that it is about. Beside a letter, a single star must not touch punctuation either. */
function emphasis(content: string, node: Element, selector: string, mark: string): string {
  if (isWithin(node, selector) || content.includes("\n\n")) return content;
  const touches = (beside: string, own: string): boolean =>
    mark === "*" && /[\p{L}\p{N}]/u.test(beside) && /[^\p{L}\p{N}]/u.test(own);
  const [, before = "", words = "", after = ""] = /^((?:\\\n)*)([^]*?)((?:\\\n)*)$/.exec(content) ?? [];
  const isLost =
    touches(node.previousSibling?.textContent?.at(-1) ?? "", words[0] ?? "") ||
    touches(node.nextSibling?.textContent?.[0] ?? "", words.at(-1) ?? "");
  return isLost || !words.trim() ? content : before + mark + words + mark + after;
}

/** Gives a Markdown table, whose first row is always the head. A merged cell is followed by empty ones. */
function table(content: string): string {
  const [caption = "", ...written] = content.split(ROW);
  const rows: string[][] = written.map(() => []);
  for (const [y, row] of written.entries()) {
    let x = 0;
    for (const cell of row.split(CELL).slice(1)) {
      const [, width = "1", height = "1", words = ""] = /^(\d+) (\d+) ([^]*)$/.exec(cell) ?? [];
      while (rows[y]?.[x] !== undefined) x++;
      for (const covered of rows.slice(y, y + Number(height)))
        for (let i = 0; i < Number(width); i++) covered[x + i] = "";
      rows[y]?.splice(x, 1, oneLine(words));
    }
  }
  const width = rows.reduce((widest, { length }) => Math.max(widest, length), 0);
  const lines = (width ? rows.toSpliced(1, 0, Array<string>(width).fill("---")) : []).map(
    (cells) => `| ${Array.from({ length: width }, (_, x) => cells[x] ?? "").join(" | ")} |`,
  );
  return block(caption.trim()) + block(lines.join("\n"));
}

class MarkdownWriter extends TurndownService {
  readonly #context: HtmlContext;
  /** The secrets that are written last. Only a whole block can be one, so those within a list or a table are. */
  readonly #secrets: string[] = [];

  constructor(context: HtmlContext) {
    super({ br: "\\", hr: "---" });
    this.#context = context;
    this.remove(["script", "style"]);
    this.#rule(/^(?:STRONG|B)$/, (content, node) => emphasis(content, node, "strong, b", "**"));
    this.#rule(/^(?:EM|I)$/, (content, node) => emphasis(content, node, "em, i", "*"));
    this.#rule(/^(?:S|DEL)$/, (content, node) => emphasis(content, node, "s, del", "~~"));
    this.#rule(/^H\d$/, (content, { nodeName }) => {
      const marks = "#".repeat(Math.min(6, Math.max(3, Number(nodeName[1]) + 1)));
      return block(`${marks} ${escapeHeading(oneLine(content), context.vocabulary)}`);
    });
    this.#rule(/^LI$/, (content, node) => {
      const list = node.parentElement;
      const marker = list?.nodeName === "OL" ? `${this.#nextNumber(list)}. ` : "- ";
      // An editor wraps each item in a paragraph, which would leave a blank line above a list within it.
      const text = content.trim().replace(/\n{2,}(?=- |1\. )/g, "\n");
      return `${marker}${indent(text, " ".repeat(marker.length)).trimStart()}\n`;
    });
    // Within a block of code, what this gives is not used.
    this.#rule(/^CODE$/, (_content, node) => `\`${singleLine(node.textContent ?? "").replace(/[\\`]/g, "\\$&")}\``);
    this.#rule(/^PRE$/, (_content, node) => this.#code(node.textContent?.trimEnd() ?? ""));
    this.#rule(/^A$/, (content, node) => {
      const address =
        node.getAttribute("href")?.replace(/[ ()<>[\]\\]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`) ?? "";
      const isLink =
        /^(?:https?:\/\/|mailto:)/i.test(address) &&
        content.trim() &&
        !/\n|\]/.test(content.replace(/!\[[^[\]]*\]/g, ""));
      return isLink ? `${LINK_END}[${content}](${address})` : content;
    });
    this.#rule(/^IMG$/, (_content, node) => {
      const [source, alt] = [context.placePicture(node.getAttribute("src") ?? ""), node.getAttribute("alt") ?? ""];
      if (!source) return this.escape(singleLine(alt));
      return `!${inBrackets(alt)}(${/[ ()]/.test(source) ? `<${source}>` : source})`;
    });
    this.#rule(/^T[HD]$/, (content, node) => {
      const words = content.replace(/\\.|\|/g, (mark) => (mark === "|" ? "\\|" : mark));
      return `${CELL}${span(node, "colspan")} ${span(node, "rowspan")} ${words}`;
    });
    this.#rule(/^TR$/, (content) => ROW + content);
    this.#rule(/^TABLE$/, table);
    this.#rule(/^SECTION$/, (content, node) => {
      if (!node.closest("section.secret") || isWithin(node, "section.secret")) return block(content);
      const isInPlace = !context.isQuote && node.parentElement?.nodeName === "X-TURNDOWN";
      if (!isInPlace) this.#secrets.push(content);
      return block(isInPlace ? secret(content) : "");
    });
  }

  readonly #numbers = new Map<Element, number>();

  #nextNumber(list: Element): number {
    const start = Number.parseInt(list.getAttribute("start") ?? "");
    const number = this.#numbers.get(list) ?? (start >= 0 && start < 1000 ? start : 1);
    this.#numbers.set(list, number + 1);
    return number;
  }

  #rule(names: RegExp, replacement: (content: string, node: Element) => string): void {
    this.addRule(names.source, { filter: (node: Element) => names.test(node.nodeName), replacement });
  }

  /** Nothing can be escaped in a block of code. One that could be taken for private words becomes plain lines. */
  #code(text: string): string {
    const lines = text.split("\n");
    const isRisky = lines.some(
      (line) =>
        privateLabelsIn(line, this.#context.vocabulary).length ||
        escapeComments(line) !== line ||
        /^[ >]*\[!|^ *#/.test(line),
    );
    if (isRisky) return block(lines.flatMap((line) => escapeStart(escapeMarkdown(line.trim())) || []).join("\\\n"));
    const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
    return block([fence, ...lines, fence].map((line) => CODE + line).join("\n"));
  }

  override escape(text: string): string {
    const parts = parseMarkup(text).map((part) => {
      if (typeof part === "string") return escapeMarkdown(part);
      if (part.kind !== "roll" && part.uuid) return this.#link(part);
      return isImportable(part) ? part.written.replaceAll("\\", "\\\\") : escapeMarkdown(part.written);
    });
    return escapeStart(parts.join(""));
  }

  #link(markup: Link): string {
    const { kind, uuid, anchor, label } = markup;
    const target = this.#context.describeLink(markup);
    const words = singleLine(label || (target?.name ?? ""));
    let link = `@UUID[${uuid}${anchor && `#${anchor}`}]${label && `{${label}}`}`.replaceAll("\\", "\\\\");
    if (target && !target.reference) link = escapeMarkdown(words || GAP);
    else if (target)
      link = LINK_END + inBrackets(words) + (words === target.reference ? LINK_END : inBrackets(target.reference));
    // A text cannot embed, so this becomes a link. That is a secret, since players are shown nothing of an embed.
    return kind === "embed" && this.#secrets.push(link) ? "" : link;
  }

  write(html: string): string {
    const spaced = html
      // Turndown escapes nothing within code, so code that holds other elements is written as ordinary text.
      .replace(/<pre\b[^<>]*>(?!(?:[^<]|<\/?(?:span|code)\b[^<>]*>)*<\/pre>)/gi, "<p>")
      .replace(/<code\b[^<>]*>(?!(?:[^<]|<\/?span>)*<\/code>)/gi, "")
      .replace(/[\ufdd0-\ufdd4]/g, "")
      // A space that does not break is kept only between two words, where it was meant.
      .replace(/(?<=[^\s>;])(?:&nbsp;|\u00a0)(?=[^\s<&])|(&nbsp;|[^\S\n])/g, (_space, other) =>
        other ? " " : "&nbsp;",
      );
    const blocks = [this.turndown(spaced), ...this.#secrets.map(secret)].filter(Boolean);
    const markdown = blocks
      .join("\n\n")
      .replaceAll("\u00a0", "&nbsp;")
      // A break at either end of a block would be read as a backslash.
      .replace(/(?<=(?:^|[^\\])(?:\\\\)*)\\(?=\n[ >]*(?:\n|$)|$)/g, "")
      .replace(/^([ >]*)\\\n[ >]*/gm, "$1")
      .replace(/\ufdd1(?=\ufdd1\[|\()/g, "[]")
      .replaceAll(`!${LINK_END}`, "\\!")
      .replaceAll(LINK_END, "");
    const escape = (line: string): string =>
      line.includes(CODE) ? line : this.#context.escapeLine(escapeComments(line));
    return mapLines(markdown, (line) => plainSpaces(escape(line)).replace(CODE, "").trimEnd())
      .replace(/^\n+|(?<=\n\n)\n+/g, "")
      .replaceAll(SECRET, this.#context.vocabulary.word("secret"))
      .trimEnd();
  }
}

const secret = (markdown: string): string => (/[^\s\\]/.test(markdown) ? labelled(SECRET, markdown.trim()) : "");

export const htmlToMarkdown = (html: string, context: HtmlContext): string =>
  html && new MarkdownWriter(context).write(html);
