// Turning users' HTML into what may be shown, and into plain text.
import { MAX_HTML } from "../../rules/input.ts";

export const parseHtml = (html: string): HTMLElement => new DOMParser().parseFromString(html, "text/html").body;

/** Gives the HTML cleaned and without its secret sections. One that has been revealed becomes ordinary text. */
export function publicHtml(html: string): string {
  if (!html) return "";
  const root = parseHtml(foundry.utils.cleanHTML(html));
  for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  for (const revealed of root.querySelectorAll("section.secret")) revealed.replaceWith(...revealed.childNodes);
  return root.innerHTML;
}

/** Gives the public HTML for a card. Its inline rolls are made now, or each reader would get a number of their own. */
export async function htmlForCard(html: string): Promise<string> {
  // A text from before there was a limit can be of any length, and is not copied.
  const shown = html.length > MAX_HTML ? "" : publicHtml(html);
  const { implementation } = foundry.applications.ux.TextEditor;
  return shown.includes("[[")
    ? implementation.enrichHTML(shown, { documents: false, links: false, embeds: false })
    : shown;
}

/** An editor that has been emptied saves an empty paragraph. */
export const isBlankHtml = (html: string): boolean => /^(?:\s|<\/?p>|<br ?\/?>)*$/.test(html);

const LINK = /@(\w+)\[([^\]#\s]+)[^\]]*\](?:{([^}]+)})?/g;
const INLINE_ROLL = /\[\[(?:\/(\w+) )?([^\]]+)\]\](?:{([^}]+)})?/g;

/** The commands of a roll that everyone may see. */
export const OPEN_ROLL = /^(?:r|roll|pr|publicroll)$/i;

/** Stands for words that are left out. */
export const GAP = "…";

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
      .replace(LINK, (_link, kind: string, uuid: string, label?: string) =>
        /^embed$/i.test(kind) ? "" : (label ?? linkText(uuid)),
      )
      .replace(INLINE_ROLL, (_roll, command: string = "r", formula: string, label?: string) =>
        OPEN_ROLL.test(command) ? (label ?? formula) : GAP,
      );
  }
  return [...node.childNodes].map(textOf).join("") + (BLOCKS.test(node.nodeName) ? "\n" : "");
}

/**
 * Gives the public part of the HTML as plain text, with a line for each paragraph. A link leaves its label, and an
 * embedded document or a GM's roll leaves nothing of itself.
 */
export function htmlToText(html: string): string {
  const lines = textOf(parseHtml(publicHtml(html))).split("\n");
  return lines.flatMap((line) => line.trim() || []).join("\n");
}
