// Turning users' HTML into what may be shown, and into plain text and back.

export const parseHtml = (html: string): HTMLElement => new DOMParser().parseFromString(html, "text/html").body;

/** Gives the HTML cleaned and without its secret sections. One that has been revealed becomes ordinary text. */
export function publicHtml(html: string): string {
  if (!html) return "";
  const root = parseHtml(foundry.utils.cleanHTML(html));
  for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  for (const revealed of root.querySelectorAll("section.secret")) revealed.replaceWith(...revealed.childNodes);
  return root.innerHTML;
}

/** Foundry turns [[1d6]], @UUID[…] and web addresses into rolls and links, unless they are split across elements. */
export const escapeText = (text: string): string =>
  foundry.utils.escapeHTML(text).replace(/[[@]|:(?=\/\/)|w(?=ww\.)/gi, "<span>$&</span>");

/** Gives HTML that reads exactly as the plain text does. */
export function textToHtml(text: string): string {
  const paragraphs = text.trim() ? escapeText(text).split(/\r?\n\r?\n/) : [];
  return paragraphs.map((paragraph) => `<p>${paragraph.replace(/\r?\n/g, "<br>")}</p>`).join("");
}

/** An editor that has been emptied saves an empty paragraph. */
export const isBlankHtml = (html: string): boolean => /^(?:\s|<\/?p>|<br ?\/?>)*$/.test(html);

const LINK = /@\w+\[([^\]#\s]+)[^\]]*\](?:{([^}]+)})?/g;
const INLINE_ROLL = /\[\[(?:\/\w+ )?([^\]]+)\]\](?:{([^}]+)})?/g;
const BLOCKS = /^(?:P|DIV|H[1-6]|LI|TR|PRE|BR)$/;

function linkText(uuid: string): string {
  const linked: unknown = fromUuidSync(uuid, { strict: false });
  const name: unknown = Reflect.get(Object(linked), "name");
  return typeof name === "string" ? name : "";
}

function textOf(node: Node): string {
  if (node.nodeType === node.TEXT_NODE) {
    return (node.nodeValue ?? "")
      .replace(/\s+/g, " ")
      .replace(LINK, (_link, uuid: string, label?: string) => label ?? linkText(uuid))
      .replace(INLINE_ROLL, (_roll, formula: string, label?: string) => label ?? formula);
  }
  return [...node.childNodes].map(textOf).join("") + (BLOCKS.test(node.nodeName) ? "\n" : "");
}

/** Gives the public part of the HTML as plain text, with a line for each paragraph. A link leaves its label. */
export function htmlToText(html: string): string {
  const lines = textOf(parseHtml(publicHtml(html))).split("\n");
  return lines.flatMap((line) => line.trim() || []).join("\n");
}
