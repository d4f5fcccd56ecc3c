// The three forms in which a source can give a field that Foundry stores as HTML.
import { toHtml } from "./markdown.ts";
import { SourceError, isFields, record, text } from "./shape.ts";

/** A bare string is plain text. */
export type RichText = string | { markdown: string } | { html: string };

export function richText(value: unknown): RichText {
  if (!isFields(value)) return text(value);
  if (Object.keys(value).length === 1 && "markdown" in value) return record({ markdown: text })(value);
  if (Object.keys(value).length === 1 && "html" in value) return record({ html: text })(value);
  throw new SourceError(`expected text, or one of markdown and html, found ${JSON.stringify(Object.keys(value))}`);
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

/** Does what the system's `textToHtml` does, which needs Foundry. A test holds the two together. */
export function plainToHtml(plain: string): string {
  const escaped = plain
    .replaceAll(/[&<>"']/g, (character) => ENTITIES[character] ?? character)
    .replaceAll(/[[@]|:(?=\/\/)|w(?=ww\.)/gi, "<span>$&</span>");
  const paragraphs = plain.trim() ? escaped.split(/\r?\n\r?\n/) : [];
  return paragraphs.map((paragraph) => `<p>${paragraph.replaceAll(/\r?\n/g, "<br>")}</p>`).join("");
}

/** Only Markdown has its links resolved and checked. HTML comes from an export, and is stored as it is. */
export function storedHtml(source: RichText, link: (html: string) => string): string {
  if (typeof source === "string") return plainToHtml(source);
  return "html" in source ? source.html : link(toHtml(source.markdown));
}
