// Sources link by name, as @Link[Name] or @Link[Name]{label}. This turns those into Foundry's @UUID links.
import { UUID_REDIRECTS } from "../../src/story/rules/replaced-tables.ts";
import { SourceError } from "./check.ts";
import type { Document } from "./documents.ts";
import { SYSTEM_ID, type Pack } from "./project.ts";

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
export const worldTargets = (adventure: Document): Target[] => [
  ...(adventure.journal ?? []).flatMap((entry) => targets(entry, `JournalEntry.${entry._id}`)),
  ...(adventure.actors ?? []).flatMap((actor) => [
    ...targets(actor, `Actor.${actor._id}`),
    ...(actor.items ?? []).flatMap((item) => targets(item, `Actor.${actor._id}.Item.${item._id}`)),
  ]),
];

function find(written: string, all: readonly Target[]): Target {
  const name = written.replaceAll("&amp;", "&").replaceAll(/\s+/g, " ");
  const [found, ...others] = all.filter((target) => target.name === name);
  if (!found) throw new SourceError(`the link to "${name}" leads nowhere`);
  if (others.length > 0) throw new SourceError(`the link to "${name}" could mean ${others.length + 1} documents`);
  return found;
}

function link(html: string, all: readonly Target[]): string {
  for (const [, uuid = ""] of html.matchAll(/@UUID\[([^\]]*)\]/g)) {
    const known = all.some((target) => target.uuid === (UUID_REDIRECTS[uuid] ?? uuid));
    if (!known) throw new SourceError(`the link to "${uuid}" leads nowhere`);
  }
  const [, local] = /(?:href|src)="(?!https:)([^"]*)"/.exec(html) ?? [];
  if (local !== undefined) throw new SourceError(`the link to "${local}" would lead nowhere inside Foundry`);
  return html.replaceAll(
    /@Link\[([^\]]*)\](?:\{([^}]*)\})?/g,
    (_match, name: string, label: string | undefined) =>
      `@UUID[${find(name, all).uuid}]{${(label ?? name).replaceAll(/\s+/g, " ")}}`,
  );
}

export interface Links {
  resolve: (html: string) => string;
  target: (name: string) => Target;
}

export const linksAmong = (all: readonly Target[]): Links => ({
  resolve: (html) => link(html, all),
  target: (name) => find(name, all),
});
