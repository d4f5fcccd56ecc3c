// Plain text as HTML. The pack build uses this too, so it needs nothing of Foundry.

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

/** Foundry turns [[1d6]], @UUID[…] and web addresses into rolls and links, unless they are split across elements. */
export const escapeText = (text: string): string =>
  text.replace(/[&<>"']/g, (mark) => ENTITIES[mark] ?? mark).replace(/[[@]|:(?=\/\/)|w(?=ww\.)/gi, "<span>$&</span>");

/** Gives HTML that reads exactly as the plain text does. */
export function textToHtml(text: string): string {
  // HTML would collapse an indent, a run of spaces and an empty paragraph.
  const spaced = text.replaceAll("\r\n", "\n").replace(/^ +| {2,}/gm, (spaces) => "\u00a0".repeat(spaces.length));
  const paragraphs = text.trim() ? escapeText(spaced).split(/(?<=[^\n])\n\n(?=[^\n])/) : [];
  return paragraphs.map((paragraph) => `<p>${paragraph.replaceAll("\n", "<br>")}</p>`).join("");
}
