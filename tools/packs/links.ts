// The documents that a source can link to, by name or by uuid.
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

export interface Links {
  /** Gives the document of this name, if there is one. A name that several have is refused. */
  find: (name: string) => Target | undefined;
  target: (name: string) => Target;
  checkUuid: (uuid: string) => void;
}

function leadsNowhere(name: string): never {
  throw new SourceError(`the link to "${name}" leads nowhere`);
}

export function linksAmong(all: readonly Target[]): Links {
  const find: Links["find"] = (name) => {
    const [found, ...others] = all.filter((target) => target.name === name);
    if (others.length > 0) throw new SourceError(`the link to "${name}" could mean ${others.length + 1} documents`);
    return found;
  };
  return {
    find,
    target: (name) => find(name) ?? leadsNowhere(name),
    checkUuid(uuid) {
      if (!all.some((target) => target.uuid === (UUID_REDIRECTS[uuid] ?? uuid))) leadsNowhere(uuid);
    },
  };
}
