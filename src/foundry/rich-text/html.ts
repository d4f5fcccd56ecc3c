// Turning users' HTML into what may be shown, and into plain text.
import { MAX_HTML } from "../../rules/input.ts";
import { replaceMarkup, wordsOf, type Markup } from "../../rules/links.ts";
import { documentAt } from "../data/documents.ts";

export const parseHtml = (html: string): HTMLElement => new DOMParser().parseFromString(html, "text/html").body;

/** Gives the HTML cleaned and without its secret sections. One that has been revealed becomes ordinary text. */
export function publicHtml(html: string): string {
  if (!html) return "";
  const root = parseHtml(foundry.utils.cleanHTML(html));
  for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  for (const revealed of root.querySelectorAll("section.secret")) revealed.replaceWith(...revealed.childNodes);
  return root.innerHTML;
}

/** Gives the public HTML for a card. A text from before there was a limit can be of any length, and is not copied. */
export const htmlForCard = (html: string): string => (html.length > MAX_HTML ? "" : publicHtml(html));

/** An editor that has been emptied saves an empty paragraph. */
export const isBlankHtml = (html: string): boolean => /^(?:\s|<\/?p>|<br ?\/?>)*$/.test(html);

const BLOCKS = /^(?:P|DIV|H[1-6]|LI|T[DH]|PRE|BR|BLOCKQUOTE|D[TD]|SUMMARY|FIGCAPTION)$/;

/** Gives the text nodes of each paragraph. */
export function paragraphsIn(root: Node): Node[][] {
  const paragraphs: Node[][] = [[]];
  const visit = (node: Node): void => {
    const isBlock = BLOCKS.test(node.nodeName);
    if (node.nodeType === node.TEXT_NODE) paragraphs.at(-1)?.push(node);
    if (isBlock) paragraphs.push([]);
    for (const child of node.childNodes) visit(child);
    if (isBlock) paragraphs.push([]);
  };
  visit(root);
  return paragraphs;
}

/** Gives the name of the document at a whole uuid, or a blank. */
function nameAt(uuid: string): string {
  const name: unknown = Reflect.get(Object(uuid.startsWith(".") ? null : documentAt(uuid)), "name");
  return typeof name === "string" ? name : "";
}

const wordsOrName = (markup: Markup): string => wordsOf(markup) || (markup.kind === "link" ? nameAt(markup.uuid) : "");

/** Gives the HTML as plain text without its secret sections, with a line for each paragraph. */
export function htmlToText(html: string): string {
  const textOf = ({ nodeValue }: Node): string => replaceMarkup(nodeValue ?? "", wordsOrName);
  const lines = paragraphsIn(parseHtml(publicHtml(html))).map((nodes) => nodes.map(textOf).join(""));
  return lines.flatMap((line) => line.replace(/\s+/g, " ").trim() || []).join("\n");
}
