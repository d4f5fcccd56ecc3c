// Turns rich text into Markdown. What Markdown has no form for, such as a colour, leaves its words. Showdown's own way
// back would keep such HTML as it is, and escapes too little for the text to be read again.
import type { TextFormat } from "../../rules/text-format.ts";
import { escapeHeading, escapeLabel, escapeMarkdown, escapeStart, indent, singleLine } from "./escapes.ts";
import { isPicturePath, plainSpaces } from "./lines.ts";
import { INLINE_ROLL } from "./markdown.ts";

/** As much of a DOM node as is needed here. */
export interface HtmlNode {
  readonly nodeName: string;
  readonly nodeValue: string | null;
  readonly childNodes: Iterable<HtmlNode>;
  getAttribute?(name: string): string | null;
}

export interface HtmlContext {
  format: TextFormat;
  secretLabel: string;
  /**
   * Gives a document's name, and the words by which a link finds it, which are blank if no link can. It gives nothing
   * if only the uuid finds it.
   */
  describeLink(uuid: string, label: string): { name: string; reference: string } | undefined;
}

const MARKS: Record<string, string> = { STRONG: "**", B: "**", EM: "*", I: "*", S: "~~", DEL: "~~", CODE: "`" };

const BLOCK =
  /^(?:P|DIV|H[1-6R]|[OUD]L|LI|D[TD]|PRE|BLOCKQUOTE|SECTION|ARTICLE|ASIDE|HEADER|FOOTER|MAIN|NAV|ADDRESS|DETAILS|SUMMARY|FIGURE|FIGCAPTION|FIELDSET|LEGEND|CAPTION|TABLE|T[RHD])$/;

/** Beside "@UUID", Foundry has "@Embed" and an older form that starts with the kind of document. */
const LINK_KINDS = "UUID|Embed|Compendium|Actor|Item|Scene|JournalEntry|RollTable|Macro|Cards|Playlist";
const LINK = String.raw`@(?<kind>${LINK_KINDS})\[(?<address>[^[\]]{1,500})\](?:\{(?<label>[^{}]{1,500})\})?`;
const ENRICHED = new RegExp(`${LINK}|${INLINE_ROLL}`, "g");

/** Stands for a link that has no words and leads nowhere. */
const GAP = "…";

/** Marks the end of a link, until it is known whether what follows would be read as a part of it. */
const LINK_END = "\u0001";

const attribute = (node: HtmlNode, name: string): string => node.getAttribute?.(name) ?? "";

const isSecret = (node: HtmlNode): boolean =>
  node.nodeName === "SECTION" && attribute(node, "class").split(/\s+/).includes("secret");

const childrenNamed = (node: HtmlNode, name: RegExp): HtmlNode[] =>
  [...node.childNodes].flatMap((child) => (name.test(child.nodeName) ? child : childrenNamed(child, name)));

const isList = ({ nodeName }: HtmlNode): boolean => nodeName === "UL" || nodeName === "OL";

const inBrackets = (words: string): string => `[${singleLine(words).replace(/[\\[\]]/g, "\\$&")}]`;

const wordsOf = (node: HtmlNode): string =>
  node.nodeName === "#text"
    ? (node.nodeValue ?? "")
    : node.nodeName === "BR"
      ? " "
      : [...node.childNodes].map(wordsOf).join("");

const safeAddress = (address: string): string =>
  address.replace(/[ ()[\]]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

class MarkdownWriter {
  readonly #context: HtmlContext;
  /** The secrets met inside the block that is being written. They follow it, since only a whole block can be one. */
  readonly #secrets: HtmlNode[] = [];
  #isInSecret = false;

  constructor(context: HtmlContext) {
    this.#context = context;
  }

  write(root: HtmlNode): string {
    return this.#blocks(root, () => this.#secrets.splice(0).map((secret) => this.#secret(secret))).join("\n\n");
  }

  #secret(node: HtmlNode): string {
    this.#isInSecret = true;
    const text = this.#blocks(node).join("\n\n");
    this.#isInSecret = false;
    return text && labelled(this.#context.secretLabel, text);
  }

  #blocks(parent: HtmlNode, afterEach: () => string[] = () => []): string[] {
    const blocks: string[] = [];
    let loose: HtmlNode[] = [];
    const endParagraph = (): void => {
      blocks.push(
        this.#lines(loose.map((node) => this.#inline(node)).join(""), (line) => this.#escapeLine(line)),
        ...afterEach(),
      );
      loose = [];
    };
    for (const node of parent.childNodes) {
      if (!BLOCK.test(node.nodeName)) {
        loose.push(node);
        continue;
      }
      endParagraph();
      blocks.push(this.#block(node, afterEach), ...afterEach());
    }
    endParagraph();
    return blocks.filter(Boolean);
  }

  #block(node: HtmlNode, afterEach: () => string[]): string {
    const { nodeName } = node;
    if (this.#isSetAside(node)) return "";
    if (nodeName === "HR") return "---";
    if (isList(node)) return this.#list(node);
    if (nodeName === "TABLE") return this.#table(node);
    if (nodeName === "PRE") return this.#lines(this.#contents(node, [], true), (line) => this.#escapeLine(line));
    if (nodeName === "BLOCKQUOTE") {
      const text = this.#blocks(node).join("\n\n");
      return text && indent(text, "> ");
    }
    if (!/^H\d$/.test(nodeName)) return this.#blocks(node, afterEach).join("\n\n");
    const title = this.#oneLine(node);
    const level = Math.min(6, Math.max(3, Number(nodeName[1]) + 1));
    return title && `${"#".repeat(level)} ${escapeHeading(title, this.#context.format)}`;
  }

  #isSetAside(node: HtmlNode): boolean {
    return isSecret(node) && !this.#isInSecret && this.#secrets.push(node) > 0;
  }

  #escapeLine(line: string): string {
    return escapeLabel(escapeStart(line), this.#context.format);
  }

  /** Finishes inline Markdown, in which a line end stands for a break. */
  #lines(markdown: string, escapeLine: (line: string) => string, lineBreak = "\\\n"): string {
    const lines = markdown
      .replaceAll(`${LINK_END}[`, "[][")
      .replaceAll(`${LINK_END}(`, "[](")
      .replaceAll(LINK_END, "")
      .split("\n");
    return lines.map(singleLine).filter(Boolean).map(escapeLine).join(lineBreak);
  }

  #oneLine(node: HtmlNode): string {
    return this.#lines(this.#contents(node), (line) => line, " ");
  }

  #list(list: HtmlNode): string {
    const start = Number.parseInt(attribute(list, "start"));
    let number = start >= 0 && start < 1000 ? start : 1;
    const items = [...list.childNodes].map((item) => {
      if (isList(item)) return indent(this.#list(item), "    ");
      const children = item.nodeName === "LI" ? [...item.childNodes] : [item];
      const own = children.map((child) => (isList(child) ? "\n" : this.#inline(child))).join("");
      const text = this.#lines(own, (line) => this.#escapeLine(line), "\\\n  ");
      const marker = text && (list.nodeName === "OL" ? `${number++}. ` : "- ");
      const nested = children.filter(isList).map((child) => indent(this.#list(child), text && "    "));
      return [marker + text, ...nested].filter(Boolean).join("\n");
    });
    return items.filter(Boolean).join("\n");
  }

  /** In Markdown, the first row is always the head. */
  #table(table: HtmlNode): string {
    const caption = [...table.childNodes].find(({ nodeName }) => nodeName === "CAPTION");
    const rows = childrenNamed(table, /^TR$/).map((row) =>
      childrenNamed(row, /^T[HD]$/).map((cell) => this.#oneLine(cell)),
    );
    const width = rows.reduce((widest, { length }) => Math.max(widest, length), 0);
    const lines = (width ? rows.toSpliced(1, 0, Array<string>(width).fill("---")) : []).map((cells) =>
      escapeLabel(
        `| ${Array.from({ length: width }, (_, index) => cells[index] ?? "").join(" | ")} |`,
        this.#context.format,
      ),
    );
    return [...(caption ? this.#blocks(caption) : []), lines.join("\n")].filter(Boolean).join("\n\n");
  }

  #contents(node: HtmlNode, marks: readonly string[] = [], keepsLines = false): string {
    return [...node.childNodes].map((child) => this.#inline(child, marks, keepsLines)).join("");
  }

  #inline(node: HtmlNode, marks: readonly string[] = [], keepsLines = false): string {
    const { nodeName, nodeValue } = node;
    if (nodeName === "#text") return this.#text(plainSpaces(nodeValue ?? "").replaceAll("\n", keepsLines ? "\n" : " "));
    if (nodeName === "BR") return "\n";
    if (this.#isSetAside(node)) return "\n";
    if (nodeName === "IMG") return this.#image(node);
    const address = nodeName === "A" ? attribute(node, "href") : "";
    const isPlain = address && !childrenNamed(node, BLOCK).length && !childrenNamed(node, /^IMG$/).length;
    const words = isPlain && wordsOf(node).trim();
    if (words && words.length <= 200 && address.length <= 600 && /^https?:\/\/\S+$/i.test(address))
      return this.#aroundWords(wordsOf(node), () => `${inBrackets(words)}(${safeAddress(address)})`);

    const mark = marks.includes("`") || marks.includes(MARKS[nodeName] ?? "") ? "" : (MARKS[nodeName] ?? "");
    const contents = this.#contents(node, [...marks, mark], keepsLines);
    if (BLOCK.test(nodeName)) return `\n${contents}\n`;
    return mark
      ? contents
          .split("\n")
          .map((line) => this.#aroundWords(line, (text) => mark + text + mark))
          .join("\n")
      : contents;
  }

  /** Markup must touch the words that it is about, so the spaces at either end stay outside it. */
  #aroundWords(text: string, wrap: (words: string) => string): string {
    const words = text.trim();
    return words ? (text.startsWith(words) ? "" : " ") + wrap(words) + (text.endsWith(words) ? "" : " ") : text;
  }

  #image(node: HtmlNode): string {
    const [source, alt] = [safeAddress(attribute(node, "src")), attribute(node, "alt")];
    return isPicturePath(source) ? `!${inBrackets(alt)}(${source})` : this.#text(singleLine(alt));
  }

  #text(text: string): string {
    let [markdown, from] = ["", 0];
    for (const { 0: written, index, groups: { kind, address = "", label = "" } = {} } of text.matchAll(ENRICHED)) {
      markdown += escapeMarkdown(text.slice(from, index));
      if (kind === "Embed") markdown += this.#embed(address, label);
      else if (kind) markdown += this.#link(kind === "UUID" ? address : `${kind}.${address}`, label);
      else markdown += written.replaceAll("\\", "\\\\");
      from = index + written.length;
    }
    return markdown + escapeMarkdown(text.slice(from));
  }

  #link(uuid: string, label: string): string {
    const target = this.#context.describeLink(uuid, label);
    if (!target) return `@UUID[${uuid}]${label && `{${label}}`}`.replaceAll("\\", "\\\\");
    const words = singleLine(label || target.name);
    if (!target.reference) return escapeMarkdown(words || GAP);
    return inBrackets(words) + (words === target.reference ? LINK_END : inBrackets(target.reference));
  }

  /** A text cannot embed, so this becomes a link. That is a secret, since the book tells nothing of an embed. */
  #embed(options: string, label: string): string {
    const uuid = /\buuid="?([\w.#-]+)/.exec(options)?.[1] ?? /[\w.#-]+/.exec(options)?.[0] ?? "";
    if (this.#isInSecret) return this.#link(uuid, label);
    const link: HtmlNode = { nodeName: "#text", nodeValue: `@UUID[${uuid}]${label && `{${label}}`}`, childNodes: [] };
    this.#secrets.push({ nodeName: "SECTION", nodeValue: null, childNodes: [link] });
    return "";
  }
}

/** Puts a value after its label, or under it if its first line is not a paragraph of its own. */
export function labelled(label: string, value: string): string {
  const [first = "", ...rest] = value.split("\n");
  if (!rest.length) return `${label}: ${first}`;
  const isAlone = !rest[0] && !rest[1]?.startsWith(" ");
  return isAlone ? `${label}: ${first}\n${indent(rest.join("\n"), "  ")}` : `${label}:\n${indent(value, "  ")}`;
}

export const htmlToMarkdown = (root: HtmlNode, context: HtmlContext): string => new MarkdownWriter(context).write(root);
