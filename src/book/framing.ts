// A framing or a shown passage as a book can hold it: words with plain formatting, and nothing that leads back into Foundry.
import { parseHtml } from "../foundry/rich-text/html.ts";
import { RichText } from "../foundry/rich-text/rich-text.ts";
import { replaceMarkup, wordsOf } from "../rules/links.ts";
import type { Pictures } from "./pictures.ts";

const BLOCKS = "p, li, blockquote, td, th, figcaption";
const KEPT = `${BLOCKS}, ul, ol, table, thead, tbody, tr, figure, hr, br, em, i, strong, b, u, s, del, sub, sup`;

/** These become paragraphs. Any other element leaves only what is inside it. */
const HEADINGS = "h1, h2, h3, h4, h5, h6";
const OTHER_BLOCKS = "pre, summary, dt, dd";

const DROPPED = "iframe, video, audio, select, textarea, template";

export class Framing extends RichText {
  readonly #pictures: Pictures;
  #html: string;

  /** The HTML is a chapter's, which holds only what the players may know. */
  constructor(html: string, pictures: Pictures) {
    super(html);
    this.#html = html;
    this.#pictures = pictures;
  }

  /** Only text, tag names and fetched pictures are copied, so no attribute of the user's reaches the book. */
  async #copy(node: Node, into: Document): Promise<(Node | string)[]> {
    if (node.nodeType === node.TEXT_NODE) return [replaceMarkup(node.nodeValue ?? "", wordsOf)];
    if (!(node instanceof HTMLElement) || node.matches(DROPPED)) return [];
    if (node.matches("img")) {
      const src = await this.#pictures.dataUrl(node.getAttribute("src") ?? "");
      return src ? [Object.assign(into.createElement("img"), { src, alt: "" })] : [];
    }
    const children = (await Promise.all([...node.childNodes].map((child) => this.#copy(child, into)))).flat();
    const tag = node.matches(HEADINGS) ? "h3" : node.matches(OTHER_BLOCKS) ? "p" : node.matches(KEPT) && node.localName;
    if (!tag) return children;
    const copy = into.createElement(tag);
    copy.append(...children);
    if (!copy.matches(`${BLOCKS}, h3`)) return [copy];
    copy.setAttribute("dir", "auto");
    const isEmpty = !copy.textContent.trim() && !copy.querySelector("img");
    return isEmpty && !copy.matches("td, th") ? [] : [copy];
  }

  override async enrich(): Promise<void> {
    // An import splits the brackets of an embed or a command that it does not know, and those are not printed either.
    const root = parseHtml(this.#html.replaceAll("<span>[</span>", "["));
    root.replaceChildren(...(await this.#copy(root, root.ownerDocument)));
    this.#html = root.innerHTML;
  }

  override toHTML(): string {
    return this.#html;
  }
}
