// Finishes the parts of a document that can name other documents, once every source has been read.
import type { Document } from "./documents.ts";
import type { Icons } from "./icons.ts";
import { type Links, type Target, linksFrom } from "./links.ts";
import { richText, storedHtml } from "./rich-text.ts";
import { within } from "./shape.ts";
import { storedSystem } from "./system.ts";

function resolveResult(result: Document, links: Links): void {
  result.description = storedHtml(richText(result.description), links.resolve);
  if (result.type !== "document") return;
  const { uuid, document } = links.target(result.name);
  result.documentUuid = uuid;
  result.img = document.img ?? result.img;
}

function resolveWith(document: Document, links: Links, icons: Icons): void {
  const { pages = [], results = [], journal = [], actors = [], items = [] } = document;
  for (const { name, text } of pages) {
    text.content = within(`${document.pagesFrom}: page "${name}"`, () => links.resolve(text.content));
  }
  delete document.pagesFrom;
  for (const result of results) within(JSON.stringify(result.name), () => resolveResult(result, links));
  if (document.system) document.system = storedSystem(document, links, icons);
  for (const held of [...journal, ...actors, ...items]) {
    within(JSON.stringify(held.name), () => resolveWith(held, links, icons));
  }
}

/** Changes the document in place. */
export function resolveDocument(document: Document, everyPack: Target[], icons: Icons): void {
  within(JSON.stringify(document.name), () => resolveWith(document, linksFrom(document, everyPack), icons));
}
