// Turns what a YAML source writes in a short form, such as Markdown or a document's name, into what Foundry stores.
// This runs once every source has been read, since a source can name any other.
import * as z from "zod";
import { textToHtml } from "../../src/rules/plain-html.ts";
import { type Fields, SourceError, fields, within } from "./check.ts";
import { type Document, SORT_STEP, idFor, refuseTwins } from "./documents.ts";
import { type Icons, imagePath } from "./icons.ts";
import type { Links } from "./links.ts";
import { markdownToHtml } from "./markdown.ts";
import { reward, richText, threats } from "./sources.ts";

/** The fields that 0.1.0 stored as plain text. Without `savedAsHtml`, a model could convert their HTML again. */
const ONCE_PLAIN: Record<string, string[]> = {
  delver: ["notes"],
  survivor: ["notes"],
  scene: ["description", "notes"],
};

export function withHtmlMarks(type: string, system: Fields): Fields {
  const marks = ONCE_PLAIN[type]?.map((field) => [field, true]);
  return { ...system, ...(marks && { savedAsHtml: Object.fromEntries(marks) }) };
}

const HAS_FRAMING = new Set(["scene", "situation"]);

/** Only Markdown has its links resolved and checked. HTML comes from an export, and is stored as it is. */
function storedHtml(value: unknown, links: Links): string {
  const source = richText.parse(value);
  if (typeof source === "string") return textToHtml(source);
  if ("html" in source) return source.html;
  return markdownToHtml(source.markdown, links);
}

/** A situation holds its threats in a record, keyed by id. */
function storedThreats(value: unknown, situationId: string): Fields {
  const entries = threats
    .parse(value)
    .map((threat) => ({ ...threat, _id: idFor(`${situationId}/threats`, threat.name) }));
  refuseTwins(entries);
  return Object.fromEntries(
    entries.map(({ _id, ...threat }, index) => [_id, { ...threat, sort: (index + 1) * SORT_STEP }]),
  );
}

function storedReward(value: unknown, links: Links, icons: Icons): Fields {
  const source = reward.parse(value);
  if (typeof source !== "string") return { ...source, img: imagePath(source.img ?? source.kind, icons) };
  const { name, type, img, system } = links.target(source).document;
  if (type !== "bonus") throw new SourceError(`"${name}" is not a bonus`);
  const { description = "", kind = "other", grantsDie = true } = system ?? {};
  return { name, img, description, kind, grantsDie };
}

function storedSystem({ _id, type = "", system = {} }: Document, links: Links, icons: Icons): Fields {
  const html = (value: unknown): string => storedHtml(value, links);
  const convert = (values: Fields, conversion: (key: string, value: unknown) => unknown): Fields =>
    Object.fromEntries(Object.entries(values).map(([key, value]) => [key, within(key, () => conversion(key, value))]));
  const conversions: Record<string, (value: unknown) => unknown> = {
    notes: html,
    ...(HAS_FRAMING.has(type) && { description: html }),
    outcomes: (value) => convert(fields.parse(value), (_outcome, words) => html(words)),
    backdrop: (value) => links.target(z.string().parse(value)).uuid,
    reward: (value) => storedReward(value, links, icons),
    threats: (value) => storedThreats(value, _id),
  };
  const stored = within("system", () => convert(system, (key, value) => conversions[key]?.(value) ?? value));
  return withHtmlMarks(type, stored);
}

function resolveResult(result: Document, links: Links): void {
  result.description = storedHtml(result.description, links);
  if (result.type !== "document") return;
  const { uuid, document } = links.target(result.name);
  result.documentUuid = uuid;
  result.name = document.name;
  if (document.img) result.img = document.img;
}

/** Changes the document in place. */
export function resolveDocument(document: Document, links: Links, icons: Icons): void {
  within(JSON.stringify(document.name), () => {
    const { pages = [], results = [], items = [] } = document;
    for (const { name, text } of pages) {
      text.content = within(`${document.pagesFrom}: page "${name}"`, () => markdownToHtml(text.content, links));
    }
    delete document.pagesFrom;
    if (document.results) document.description = markdownToHtml(z.string().parse(document.description), links);
    for (const result of results) within(JSON.stringify(result.name), () => resolveResult(result, links));
    if (document.system) document.system = storedSystem(document, links, icons);
    for (const item of items) resolveDocument(item, links, icons);
  });
}
