// The three forms in which a source can give a field that Foundry stores as HTML.
import { createHash } from "node:crypto";
import { textToHtml } from "../../src/rules/plain-html.ts";
import { toHtml } from "./markdown.ts";
import { SourceError, isFields, optional, record, text } from "./shape.ts";

/** A bare string is plain text. A `secret` is Markdown too, and follows in a section that players do not see. */
export type RichText = string | { markdown: string; secret?: string | undefined } | { html: string };

export function richText(value: unknown): RichText {
  if (!isFields(value)) return text(value);
  if ("markdown" in value) return record({ markdown: text, secret: optional(text) })(value);
  if ("html" in value) return record({ html: text })(value);
  throw new SourceError(`expected text, or one of markdown and html, found ${JSON.stringify(Object.keys(value))}`);
}

/** Foundry's Reveal button finds a secret by its id. */
function secretSection(markdown: string): string {
  const id = createHash("sha256").update(markdown).digest("hex").slice(0, 16);
  return `<section class="secret" id="secret-${id}">${toHtml(markdown)}</section>`;
}

/** Only Markdown has its links resolved and checked. HTML comes from an export, and is stored as it is. */
export function storedHtml(source: RichText, link: (html: string) => string): string {
  if (typeof source === "string") return textToHtml(source);
  if ("html" in source) return source.html;
  return link(toHtml(source.markdown) + (source.secret ? secretSection(source.secret) : ""));
}
