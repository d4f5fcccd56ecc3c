/** `TextEditor.enrichHTML`. It works on text nodes, and cleans nothing. */
import type { Document } from "../documents/document.ts";
import { el } from "../html.ts";
import { CONTENT_LINK, contentLink } from "./content-links.ts";
import { INLINE_ROLL, inlineRoll } from "./inline-rolls.ts";

interface Options {
  secrets?: boolean;
  documents?: boolean;
  links?: boolean;
  rolls?: boolean;
  relativeTo?: Document;
}

type Replace = (match: string[], text: Node) => Promise<Node | undefined> | Node | undefined;

const OPTIONS = ["secrets", "documents", "links", "rolls", "relativeTo", "embeds", "custom"];
const WEB_ADDRESS = /https?:\/\/[^\s<]+/gi;

function textNodes(node: Node): Node[] {
  return node.nodeType === Node.TEXT_NODE ? [node] : [...node.childNodes].flatMap(textNodes);
}

async function replaceAll(root: Node, pattern: RegExp, replace: Replace): Promise<void> {
  for (const node of textNodes(root)) {
    const text = node.textContent ?? "";
    let end = 0;
    for (const match of text.matchAll(pattern)) {
      const made = await replace(match, node);
      if (!made) continue;
      node.parentNode?.insertBefore(document.createTextNode(text.slice(end, match.index)), node);
      node.parentNode?.insertBefore(made, node);
      end = match.index + match[0].length;
    }
    if (end > 0) node.textContent = text.slice(end);
  }
}

const hyperlink: Replace = ([href], text) =>
  text.parentElement?.closest("a")
    ? undefined
    : el("a", { class: "hyperlink", href, target: "_blank", rel: "nofollow noopener" }, href);

export async function enrichHTML(html: string | null | undefined, options: Options = {}): Promise<string> {
  const unknown = Object.keys(options).find((option) => !OPTIONS.includes(option));
  if (unknown) throw new Error(`The practice table's enrichHTML has no option "${unknown}".`);
  const { secrets = false, documents = true, links = true, rolls = true, relativeTo } = options;
  const template = Object.assign(el("template"), { innerHTML: html ?? "" });
  const { content } = template;

  if (!secrets) for (const secret of content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  if (documents) await replaceAll(content, CONTENT_LINK, (match) => contentLink(match, relativeTo));
  if (links) await replaceAll(content, WEB_ADDRESS, hyperlink);
  if (rolls) await replaceAll(content, INLINE_ROLL, inlineRoll);
  for (const secret of content.querySelectorAll("section.secret")) {
    if (secret.parentElement?.localName === "secret-block") continue;
    const block = document.createElement("secret-block");
    secret.replaceWith(block);
    block.append(secret);
  }
  return template.innerHTML;
}
