// Most operations save a change and then announce it in chat. Either write can fail, so the message waits in an outbox
// in this browser until it is posted. `emptyOutbox` posts any that are left, if their change was saved.
import { isRefusal, Refusal, refuse } from "../../rules/refusal.ts";
import { departureListeners } from "../data/actor.ts";
import { documentAt } from "../data/documents.ts";
import { LocalStore } from "../data/local-store.ts";
import { deleteDocument, updateDocument } from "../data/writes.ts";
import { localize } from "../i18n.ts";
import { notify } from "../notifications.ts";
import { createMessage, findPosted, type NewMessage, postOnce } from "./post.ts";

/** What shows that a change was saved: the value at a path in a document's source. It is null if either is missing. */
export interface Evidence {
  uuid: string;
  path: string;
  value: unknown;
}

export const hasValue = ({ uuid }: { uuid: string }, path: string, value: unknown): Evidence => ({
  uuid,
  path: `system.${path}`,
  value,
});

export const hasItem = ({ uuid }: Actor.Implementation, id: string, isThere = true): Evidence => ({
  uuid: `${uuid}.Item.${id}`,
  path: "_id",
  value: isThere ? id : null,
});

interface Announcement {
  message: NewMessage;
  evidence: Evidence;
  /** True if the message is known not to have been posted. Otherwise that is known only after a reload. */
  wasVetoed?: boolean;
}

const outbox = new LocalStore<Announcement>("outbox");

function isSaved({ uuid, path, value }: Evidence): boolean {
  const stored = foundry.utils.getProperty({ document: documentAt(uuid) }, `document._source.${path}`);
  return JSON.stringify(stored ?? null) === JSON.stringify(value);
}

/** The keys of the announcements whose operation is still running. */
const inProgress = new Set<string>();

const isVeto = (error: unknown): boolean => isRefusal(error, "notSaved", "movedOn");

const keyOf = ({ _id, system }: NewMessage): string => _id ?? system.key ?? "";

/** Puts the announcement in the outbox and calls `run`. It stays there until `run` calls `discard`. */
async function withOutbox<T>(announcement: Announcement, run: (discard: () => void) => Promise<T>): Promise<T> {
  const key = keyOf(announcement.message);
  inProgress.add(key);
  outbox.set(key, announcement);
  return run(() => outbox.set(key, undefined)).finally(() => inProgress.delete(key));
}

/**
 * Saves a change, and only then posts its message, which must have a key. `save` can resolve to false if there turns
 * out to be nothing to announce. Resolves to whether this client is the one that announces the change.
 */
export function saveAndAnnounce(
  save: () => Promise<unknown>,
  evidence: Evidence,
  message: NewMessage,
): Promise<boolean> {
  const earlier = outbox.get(keyOf(message));
  return withOutbox({ message, evidence }, async (discard) => {
    const result = await save().catch(async (error: unknown) => {
      if (!isVeto(error)) throw error;
      // An earlier click that had no answer may have made the change, and its message is still due.
      if (earlier && isSaved(earlier.evidence)) await postOnce(earlier.message);
      discard();
      throw error;
    });
    try {
      const isFirst = result !== false && (await postOnce(message));
      discard();
      return isFirst;
    } catch (error) {
      // The change stands, so the operation goes on.
      if (!(error instanceof Refusal)) throw error;
      if (isVeto(error)) outbox.set(keyOf(message), { message, evidence, wasVetoed: true });
      notify("warn", localize("Refusal.notPosted"));
      return true;
    }
  });
}

/**
 * Saves a roll on its actor and posts its card, which must have an `_id`, in one round trip. The card is sent as soon
 * as the update has passed every veto. It can arrive first, so it must read correctly without the actor's record.
 */
export function saveRoll(
  actor: Actor.Implementation,
  system: object,
  evidence: Evidence,
  message: NewMessage,
  writeId = foundry.utils.randomID(),
): Promise<ChatMessage.Implementation> {
  return withOutbox({ message, evidence }, async (discard) => {
    const departure = new Promise<void>((resolve) => departureListeners.set(writeId, resolve));
    // Our own change listener redraws the sheet a moment later, which lets the card be drawn first.
    const saving = updateDocument(actor, { system }, { writeId, render: false });
    const posting = Promise.race([departure, saving]).then(() => createMessage(message));
    const [saved, posted] = await Promise.allSettled([saving, posting]);
    departureListeners.delete(writeId);

    if (saved.status === "fulfilled") {
      if (posted.status === "rejected") {
        if (isVeto(posted.reason)) outbox.set(keyOf(message), { message, evidence, wasVetoed: true });
        refuse("notPosted");
      }
      discard();
      return posted.value;
    }
    // With no answer the roll may have been saved, so its card stays until the next reload.
    if (!isRefusal(saved.reason, "noAnswer")) await withdraw(message);
    if (isVeto(saved.reason)) discard();
    throw saved.reason;
  });
}

async function withdraw({ _id }: NewMessage): Promise<void> {
  const card = game.messages.get(_id ?? "");
  if (card) await deleteDocument(card);
}

/**
 * Tries once more to post the messages in the outbox. One whose change was not saved is dropped, and deleted from chat
 * if it got there. Until a reload only vetoed messages are tried, since the others may still arrive.
 */
export async function emptyOutbox({ afterReload = false } = {}): Promise<void> {
  for (const [key, { message, evidence, wasVetoed }] of outbox.entries()) {
    if (inProgress.has(key) || !outbox.get(key) || !(afterReload || wasVetoed)) continue;
    outbox.set(key, undefined);
    if (!isSaved(evidence)) await withdraw(message);
    else if (!findPosted(message)) await createMessage(message).catch(() => null);
  }
}
