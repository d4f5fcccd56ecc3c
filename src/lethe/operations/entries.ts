// Making new entries for a survivor's ledger. Whoever calls these holds the survivor's queue.
import { hasValue, saveAndAnnounce } from "../../foundry/chat/announcements.ts";
import { nextCardTime } from "../../foundry/chat/message-index.ts";
import type { NewMessage } from "../../foundry/chat/post.ts";
import { derivedId, timeAfter } from "../../rules/records.ts";
import { archivedLog, originIdOf } from "../models/archive.ts";
import { nextPlaceInStory } from "../models/runs.ts";
import type { Survivor } from "../models/survivor.ts";
import { BLANK_ENTRY, type Entry, type PlaceInStory, type StoredEntry, type TraitWords } from "../rules/entries.ts";
import { nextOrder } from "../rules/ledger.ts";

/** What one kind of entry holds, without the fields that every entry has. */
type Details<Shape> = Shape extends Entry
  ? Omit<Shape, "id" | "time" | "order" | "rerollCount" | keyof PlaceInStory>
  : never;

/** Gives a confirmed entry that comes after all the others. */
export function newEntry(survivor: Survivor, details: Details<Entry>): StoredEntry {
  const { entries, rerollCount } = survivor.system;
  const time = timeAfter(entries, nextCardTime());
  return { ...BLANK_ENTRY, ...details, ...nextPlaceInStory(survivor), time, order: nextOrder(entries), rerollCount };
}

/** The id follows from the cause and from the entries so far, so two users who make the entry at once make one. */
export function nextEntryId(survivor: Survivor, kind: Entry["kind"], causeId = ""): string {
  let count = Object.values(survivor.system.ledger).filter((entry) => entry.kind === kind).length;
  // A restored backup lacks the entries that were made after it, and their cards still name their ids.
  const events = Object.values({ ...archivedLog(survivor.uuid)?.events, ...survivor.system.log.events });
  const usedIds = new Set([...events.map(({ entryId }) => entryId), ...Object.keys(survivor.system.ledger)]);
  while (usedIds.has(derivedId(survivor.uuid, kind, causeId, count))) count++;
  return derivedId(survivor.uuid, kind, causeId, count);
}

export const traitWords = (survivor: Survivor, traitName: string): TraitWords => ({
  survivorName: survivor.name,
  traitName,
  originId: originIdOf(survivor.uuid),
});

/** Saves an entry and then posts its message. Resolves to whether this client is the one that announces it. */
export function appendEntry(
  survivor: Survivor,
  id: string,
  details: Details<Entry>,
  message: NewMessage,
): Promise<boolean> {
  const save = (): Promise<void> => survivor.system.save({ ledger: { [id]: newEntry(survivor, details) } });
  return saveAndAnnounce(save, hasValue(survivor, `ledger.${id}.kind`, details.kind), message);
}
