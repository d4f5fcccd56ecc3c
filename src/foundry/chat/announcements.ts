// Most operations save a change and then announce it in chat. Those are two writes, and either can fail. So the message
// is first put in an outbox in this browser. If it is still there later, it is posted once its change is seen to be
// saved.
import { Refusal, refuse } from "../../rules/refusal.ts";
import { departureListeners } from "../data/actor.ts";
import { documentAt } from "../data/documents.ts";
import { LocalStore } from "../data/local-store.ts";
import { deleteDocument, updateDocument } from "../data/writes.ts";
import { localize } from "../i18n.ts";
import { notify } from "../notifications.ts";
import { createMessage, findPosted, postOnce, type NewMessage } from "./post.ts";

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
  /** Whether the message is known not to have been posted. Otherwise only a reload can tell. */
  wasVetoed?: boolean;
}

const outbox = new LocalStore<Announcement>("outbox");

function isSaved({ uuid, path, value }: Evidence): boolean {
  const stored = foundry.utils.getProperty({ document: documentAt(uuid) }, `document._source.${path}`);
  return JSON.stringify(stored ?? null) === JSON.stringify(value);
}

/** The keys of the announcements whose operation is still running. */
const inProgress = new Set<string>();

const isVeto = (error: unknown): boolean => error instanceof Refusal && ["notSaved", "movedOn"].includes(error.key);

const keyOf = ({ _id, system }: NewMessage): string => _id ?? system.key ?? "";

/** Keeps the announcement in the outbox while `run` runs, and afterwards unless `run` calls `discard`. */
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
  return withOutbox({ message, evidence }, async (discard) => {
    const result = await save().catch((error: unknown) => {
      if (isVeto(error)) discard();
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
 * Saves a roll on its actor and posts its card, which must have an `_id`, in one round trip. The card leaves as soon as
 * the update has passed every veto. It can still arrive first, so a card must be true without its record.
 */
export function saveRoll(
  actor: Actor.Implementation,
  system: object,
  evidence: Evidence,
  message: NewMessage,
): Promise<ChatMessage.Implementation> {
  return withOutbox({ message, evidence }, async (discard) => {
    const writeId = foundry.utils.randomID();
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
    // Without an answer the roll may have been saved, so its card stays until a reload shows the truth.
    if (!(saved.reason instanceof Refusal && saved.reason.key === "noAnswer")) await withdraw(message);
    if (isVeto(saved.reason)) discard();
    throw saved.reason;
  });
}

async function withdraw({ _id }: NewMessage): Promise<void> {
  const card = game.messages.get(_id ?? "");
  if (card) await deleteDocument(card);
}

/**
 * Gives messages in the outbox one more try, if their change was saved. Those whose fate is unknown wait for a reload.
 * A roll's card that got through without its record is then deleted.
 */
export async function emptyOutbox({ afterReload = false } = {}): Promise<void> {
  for (const [key, { message, evidence, wasVetoed }] of outbox.entries()) {
    if (inProgress.has(key) || !outbox.get(key) || !(afterReload || wasVetoed)) continue;
    outbox.set(key, undefined);
    if (!isSaved(evidence)) await withdraw(message);
    else if (!findPosted(message)) await createMessage(message).catch(() => null);
  }
}
