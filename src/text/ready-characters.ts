// A ready character becomes a player's own, so its story keeps a record of it as it was prepared.
import { idOf } from "../foundry/data/documents.ts";
import { updateDocument } from "../foundry/data/writes.ts";
import { SYSTEM } from "../foundry/system.ts";
import type { SystemData } from "../rules/text-format.ts";
import { allStories, type Story } from "../story/models/story.ts";
import { isUnplayed, readyActors, readyIds } from "../story/ready/operations.ts";
import { byId, type ActorData, type OwnedItem } from "./rules/documents.ts";

export const storedSystem = (document: { toObject(): { system: object } }): SystemData => ({
  ...document.toObject().system,
});

export function itemData(item: Item.Implementation): OwnedItem {
  const { name, type, img, sort } = item;
  return { _id: idOf(item), name, type, img: img ?? "", sort, system: storedSystem(item) };
}

/** Gives what a character's text is written from. */
export function characterRecord(actor: Actor.Implementation, items = actor.items.contents): ActorData {
  const { name, type, img, system } = actor;
  const { description, notes } = system;
  const credits = actor.getFlag(SYSTEM, "credits");
  const record = { _id: idOf(actor), name, type, img: img ?? "", system: { description, notes } };
  return { ...record, items: items.map(itemData), ...(credits && { credits }) };
}

/** One that has been played and has no record is left out. */
export function readyCharacters(story: Story): ActorData[] {
  const records = story.getFlag(SYSTEM, "asPrepared") ?? {};
  return readyActors(story).flatMap((actor) =>
    isUnplayed(actor) ? characterRecord(actor) : (records[actor.id] ?? []),
  );
}

/** Records the GM's changes to a ready character that is about to be given to a player. */
export async function recordBeforePlay(actor: Actor.Implementation): Promise<void> {
  if (!isUnplayed(actor)) return;
  const record = characterRecord(actor);
  for (const story of allStories().filter((other) => readyIds(other).includes(record._id))) {
    if (JSON.stringify(story.getFlag(SYSTEM, "asPrepared")?.[record._id]) !== JSON.stringify(record))
      await updateDocument(story, { flags: { [SYSTEM]: { asPrepared: byId([record]) } } });
  }
}
