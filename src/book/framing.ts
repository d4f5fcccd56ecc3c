// A framing as a book can hold it: public words with plain formatting, and nothing that leads back into Foundry.
import { documentAt } from "../foundry/data/documents.ts";
import { GAP, htmlToText, OPEN_ROLL, parseHtml, publicHtml } from "../foundry/rich-text/html.ts";
import { RichText } from "../foundry/rich-text/rich-text.ts";
import { allStories } from "../story/models/story.ts";
import type { Pictures } from "./pictures.ts";

const BLOCKS = "p, li, blockquote, td, th, figcaption";
const KEPT = `${BLOCKS}, ul, ol, table, thead, tbody, tr, figure, hr, br, em, i, strong, b, u, s, del, sub, sup`;

/** These become paragraphs. Any other element leaves only what is inside it. */
const HEADINGS = "h1, h2, h3, h4, h5, h6";
const OTHER_BLOCKS = "pre, summary, dt, dd";

const DROPPED = "document-embed, .content-embed, .secret, [hidden], iframe, video, audio, select, textarea, template";

// Each stops at the next opening bracket, so a text full of those takes no longer than any other.
const LINK = /@(\w+)\[([^[\]]*)\](?:{([^{}]*)})?/g;
const INLINE_ROLL = /\[\[(?:\/(\w+) )?((?:(?!\[\[).)*?)\]{2,3}(?:{([^{}]*)})?/g;

/** The names that the book gives to people and played steps, by document id. */
export type KnownNames = ReadonlyMap<string, string>;

/** A uuid that is relative, and so may be that of another step, or that names something which GMs prepare with. */
const GM_MATERIAL = /^\.|\b(?:JournalEntry|RollTable|Macro|Scene|Adventure|Folder|Cards|Playlist)\./;

/**
 * Foundry labels a dropped link with its target's name, which may be that of the GM's notes or of a scene to come. A
 * link to one of those keeps its label only if that is known to be the GM's own wording.
 */
function linkWords(target: string, label: string, known: KnownNames): string {
  const [uuid = ""] = target.split("#");
  const knownName = known.get(uuid.split(".").at(-1) ?? "");
  if (knownName) return label || knownName;
  // What a user can read of a compendium depends on their rights, and the book must be the same for all.
  const linked = /^(?:Compendium)?\./.test(uuid) ? null : documentAt(uuid);
  const isUnplayedStep = allStories().some(({ system }) => system.preparedSteps.some((step) => step === linked));
  if (!isUnplayedStep && !GM_MATERIAL.test(uuid)) return label || GAP;
  const name: unknown = Reflect.get(Object(linked), "name");
  // A link to a heading is labelled with that heading.
  const isOwnWording = typeof name === "string" && uuid === target && !label.includes(name);
  return (isOwnWording && label) || GAP;
}

function plainWords(text: string, known: KnownNames): string {
  return text
    .replace(LINK, (_link, kind: string, target: string, label: string = "") =>
      /^embed$/i.test(kind) ? "" : linkWords(kind === "UUID" ? target : `${kind}.${target}`, label, known),
    )
    .replace(INLINE_ROLL, (_roll, command: string = "r", formula: string, label?: string) =>
      OPEN_ROLL.test(command) ? (label ?? formula.split("#")[0] ?? "").trim() : GAP,
    );
}

/**
 * What happened starts as the words of a prepared outcome, in which a link or a roll is no longer marked as one. This
 * puts in their place what a framing would print for them.
 */
export function summaryWords(summary: string, outcome: string, known: KnownNames): string {
  const text = parseHtml(publicHtml(outcome)).textContent;
  const changes = [...text.matchAll(LINK), ...text.matchAll(INLINE_ROLL)]
    .map(([written]) => ({
      shown: htmlToText(written.replaceAll("&", "&amp;").replaceAll("<", "&lt;")),
      printed: plainWords(written, known),
    }))
    .filter(({ shown, printed }) => shown && shown !== printed)
    .sort((a, b) => b.shown.length - a.shown.length);
  const words = changes.reduce((rest, { shown, printed }) => rest.split(shown).join(printed), summary);
  return plainWords(words, known);
}

export class Framing extends RichText {
  readonly #source: string;
  readonly #known: KnownNames;
  readonly #pictures: Pictures;
  #html = "";

  constructor(source: string, known: KnownNames, pictures: Pictures) {
    super(source);
    this.#source = source;
    this.#known = known;
    this.#pictures = pictures;
  }

  /** Only text, tag names and fetched pictures are copied, so no attribute of the user's reaches the book. */
  async #copy(node: Node, into: Document): Promise<(Node | string)[]> {
    if (node.nodeType === node.TEXT_NODE) return [plainWords(node.nodeValue ?? "", this.#known)];
    if (!(node instanceof HTMLElement) || node.matches(DROPPED) || node.style.display === "none") return [];
    if (node.matches("a[data-uuid]")) return [linkWords(node.dataset.uuid ?? "", node.textContent, this.#known)];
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
    const isEmpty = !copy.textContent.replaceAll(GAP, "").trim() && !copy.querySelector("img");
    return isEmpty && !copy.matches("td, th") ? [] : [copy];
  }

  override async enrich(): Promise<void> {
    const root = parseHtml(publicHtml(this.#source));
    // An import splits the brackets of what it does not make a link or a roll, and that is left out all the same.
    for (const span of root.querySelectorAll("span")) if (span.outerHTML === "<span>[</span>") span.replaceWith("[");
    root.normalize();
    root.replaceChildren(...(await this.#copy(root, root.ownerDocument)));
    this.#html = root.innerHTML;
  }

  override toHTML(): string {
    return this.#html;
  }
}
