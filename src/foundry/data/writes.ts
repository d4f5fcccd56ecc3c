// Every write goes through this file. A module can veto or delay any of them, and the connection can drop, so each one
// either is known to be saved or throws a Refusal.
import { refuse } from "../../rules/refusal.ts";

/** Foundry never gives up on a request. Without a limit, one lost answer would block every later operation. */
const ANSWER_TIMEOUT_MS = 10_000;

export async function awaitAnswer<T>(request: Promise<T>): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise<null>((resolve) => (timer = setTimeout(() => resolve(null), ANSWER_TIMEOUT_MS)));
  const answer = request.then(
    (result) => ({ result }),
    (error: unknown) => refuse("writeFailed", { cause: error instanceof Error ? error.message : String(error) }),
  );
  return ((await Promise.race([answer, timeout]).finally(() => clearTimeout(timer))) ?? refuse("noAnswer")).result;
}

/** Awaits the creation of a document. Foundry resolves to undefined if a module vetoes it. */
export async function awaitCreated<T>(creation: Promise<T | undefined>): Promise<T> {
  return (await awaitAnswer(creation)) ?? refuse("notSaved");
}

interface Updatable {
  update(changes: object, options: object): Promise<unknown>;
  updateSource(changes: object, options: { dryRun: boolean }): object;
}

export interface UpdateOptions {
  render?: boolean;
  /** Foundry passes options on to its hooks, so this lets the sender recognise its own update there. */
  writeId?: string;
}

export async function updateDocument(document: Updatable, changes: object, options: UpdateOptions = {}): Promise<void> {
  const { deepClone } = foundry.utils;
  // Foundry resolves to undefined both for a veto and for an update that changes nothing. A dry run tells them apart.
  const changesNothing = (): boolean =>
    !Object.keys(document.updateSource(deepClone(changes), { dryRun: true })).length;
  const isSaved = document.update(deepClone(changes), { ...options }).then((updated) => !!updated || changesNothing());
  if (!(await awaitAnswer(isSaved))) refuse("notSaved");
}

export interface NewItem {
  _id?: string;
  name: string;
  type: Item.SubType;
  img?: string | null;
  sort?: number;
  system?: Record<string, unknown>;
}

/**
 * Adds an item to an actor. Foundry refuses a second item with the same `_id`, so of two users who add it at once,
 * only one succeeds. Resolves to whether this call made it.
 */
export async function createItem(actor: Actor.Implementation, item: NewItem): Promise<boolean> {
  const exists = (): boolean => actor.items.has(item._id ?? "");
  if (exists()) return false;
  try {
    await awaitCreated(actor.createEmbeddedDocuments("Item", [item], { keepId: true }).then(([created]) => created));
    return true;
  } catch (error) {
    if (exists()) return false;
    throw error;
  }
}

/** Deletes an actor's item or a chat message. It is no error if another user deletes it first. */
export async function deleteDocument(document: Item.Implementation | ChatMessage.Implementation): Promise<void> {
  const exists = (): boolean => (document.parent?.items ?? game.messages).has(document.id ?? "");
  try {
    if (exists()) await awaitAnswer<unknown>(document.delete());
  } catch (error) {
    if (exists()) throw error;
  }
  if (exists()) refuse("notSaved");
}
