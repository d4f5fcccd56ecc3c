// Sources link by name, as @Link[Name] or @Link[Name]{label}. This turns those into Foundry's @UUID links.
import type { Document } from "./documents.ts";
import { SYSTEM_ID, type Pack } from "./project.ts";
import { SourceError } from "./shape.ts";

export interface Target {
  name: string;
  uuid: string;
  document: Document;
}

function targets(document: Document, uuid: string): Target[] {
  return [
    { name: document.name, uuid, document },
    ...(document.pages ?? []).map((page) => ({
      name: page.name,
      uuid: `${uuid}.JournalEntryPage.${page._id}`,
      document: page,
    })),
  ];
}

export const packTargets = (pack: Pack, document: Document): Target[] =>
  targets(document, `Compendium.${SYSTEM_ID}.${pack.name}.${pack.type}.${document._id}`);

/** An adventure's documents keep their ids when imported, so its links point into the world. */
const worldTargets = (adventure: Document): Target[] => [
  ...(adventure.journal ?? []).flatMap((entry) => targets(entry, `JournalEntry.${entry._id}`)),
  ...(adventure.items ?? []).flatMap((item) => targets(item, `Item.${item._id}`)),
  ...(adventure.actors ?? []).flatMap((actor) => [
    ...targets(actor, `Actor.${actor._id}`),
    ...(actor.items ?? []).flatMap((item) => targets(item, `Actor.${actor._id}.Item.${item._id}`)),
  ]),
];

function find(written: string, near: Target[], far: readonly Target[]): Target {
  const name = written.replaceAll("&amp;", "&").replaceAll(/\s+/g, " ");
  const nearby = near.filter((target) => target.name === name);
  const [found, ...others] = nearby.length > 0 ? nearby : far.filter((target) => target.name === name);
  if (!found) throw new SourceError(`the link to "${name}" leads nowhere`);
  if (others.length > 0) throw new SourceError(`the link to "${name}" could mean ${others.length + 1} documents`);
  return found;
}

function link(html: string, near: Target[], far: readonly Target[]): string {
  for (const [, uuid] of html.matchAll(/@UUID\[([^\]]*)\]/g)) {
    const known = [...near, ...far].some((target) => target.uuid === uuid);
    if (!known) throw new SourceError(`the link to "${uuid}" leads nowhere`);
  }
  const [, local] = /(?:href|src)="(?!https:)([^"]*)"/.exec(html) ?? [];
  if (local !== undefined) throw new SourceError(`the link to "${local}" would lead nowhere inside Foundry`);
  return html.replaceAll(
    /@Link\[([^\]]*)\](?:\{([^}]*)\})?/g,
    (_match, name: string, label: string | undefined) =>
      `@UUID[${find(name, near, far).uuid}]{${(label ?? name).replaceAll(/\s+/g, " ")}}`,
  );
}

/** A list of people holds the ids of a world's actors, which only an adventure can supply. */
function person(name: string, near: Target[]): Document {
  const found = near.find((target) => target.name === name && target.document.type === "npc");
  if (!found) throw new SourceError(`"${name}" is not an npc among the actors of the same adventure`);
  return found.document;
}

export interface Links {
  resolve: (html: string) => string;
  target: (name: string) => Target;
  person: (name: string) => Document;
}

/** Gives what the names in a document mean. An adventure's own documents come first. */
export function linksFrom(document: Document, everyPack: readonly Target[]): Links {
  const near = document.journal ? worldTargets(document) : [];
  return {
    resolve: (html) => link(html, near, everyPack),
    target: (name) => find(name, near, everyPack),
    person: (name) => person(name, near),
  };
}
