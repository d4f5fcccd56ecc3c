// Turns the `system` of a source, which is made for writing, into the one that the data models store.
import { type Document, SORT_STEP, idFor, refuseTwins } from "./documents.ts";
import { type Icons, imagePath } from "./icons.ts";
import type { Links } from "./links.ts";
import { richText, storedHtml } from "./rich-text.ts";
import { type Fields, type Shape, SourceError, fields, keyed, list, text, within } from "./shape.ts";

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

/** Gives a list of named things as the record, keyed by id, in which a model holds them. */
function byId(value: unknown, scope: string, defaults: Fields): Fields {
  const entries = list(fields)(value).map((entry) => ({
    _id: idFor(scope, text(entry.name)),
    name: entry.name,
    entry,
  }));
  refuseTwins(entries);
  return Object.fromEntries(
    entries.map(({ _id, entry }, index) => [_id, { ...defaults, ...entry, sort: (index + 1) * SORT_STEP }]),
  );
}

function people(value: unknown, links: Links): Fields {
  const persons = list(text)(value).map((name) => links.person(name));
  refuseTwins(persons);
  return Object.fromEntries(persons.map(({ _id }, index) => [_id, index + 1]));
}

/** A reward is written out, or is the name of a bonus to copy. */
function reward(value: unknown, links: Links, icons: Icons): Fields {
  if (typeof value !== "string") {
    const given = { kind: "possession", grantsDie: true, ...fields(value) };
    return { ...given, img: imagePath(text(fields(value).img ?? given.kind), icons) };
  }
  const { name, type, img, system } = links.target(value).document;
  if (type !== "bonus") throw new SourceError(`"${name}" is not a bonus`);
  const { description = "", kind = "other", grantsDie = true } = fields(system);
  return { name, img, description, kind, grantsDie };
}

export function storedSystem(document: Document, links: Links, icons: Icons): Fields {
  const type = text(document.type);
  const html = (value: unknown): string => storedHtml(richText(value), links.resolve);
  const conversions: Record<string, Shape<unknown>> = {
    notes: html,
    ...(HAS_FRAMING.has(type) && { description: html }),
    outcomes: keyed(html),
    people: (value) => people(value, links),
    backdrop: (value) => links.target(text(value)).uuid,
    reward: (value) => reward(value, links, icons),
    assets: (value) =>
      byId(value, `${document._id}/assets`, { note: "", state: "prepared", gainedIn: "", spentIn: "" }),
    threats: (value) => byId(value, `${document._id}/threats`, { inPart: "" }),
  };
  const converted = Object.entries(fields(document.system)).map(([key, value]): [string, unknown] => [
    key,
    within(`system: ${key}`, () => conversions[key]?.(value) ?? value),
  ]);
  return withHtmlMarks(type, Object.fromEntries(converted));
}
