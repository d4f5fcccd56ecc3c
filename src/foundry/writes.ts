import { requiredLine } from "../rules/input.ts";
import { refuse } from "../rules/refusal.ts";
import { requireOwner } from "./refusals.ts";

export interface NewItem {
  _id?: string;
  name: string;
  type: Item.SubType;
  img?: string | null;
  sort?: number;
  system?: object;
}

type Editable = Actor.Implementation | Item.Implementation;

const queues = new Map<string, Promise<unknown>>();

/** Runs this client's operations on one subject one by one, so that each reads what the last one wrote. */
export function inTurn<T>(subject: string, operation: () => Promise<T>): Promise<T> {
  const turn = (queues.get(subject) ?? Promise.resolve()).then(operation, operation);
  queues.set(subject, turn);
  return turn;
}

/** Adds an item. One with an `_id` is added once: Foundry refuses a second. Resolves to whether this call made it. */
export async function addItem(actor: Actor.Implementation, item: NewItem): Promise<boolean> {
  const exists = (): boolean => actor.items.has(item._id ?? "");
  if (exists()) return false;
  try {
    const [made] = await actor.createEmbeddedDocuments("Item", [item], { keepId: true });
    return made ? true : refuse("notSaved");
  } catch (error) {
    if (exists()) return false;
    throw error;
  }
}

/** Deletes an actor's item or a message, unless somebody else gets there first. */
export async function remove(document: Item.Implementation | ChatMessage.Implementation): Promise<void> {
  const exists = (): boolean => (document.parent?.items ?? game.messages).has(document.id ?? "");
  try {
    if (exists()) await document.delete();
  } catch (error) {
    if (exists()) throw error;
  }
}

/** Saves one field, never a whole form, which could undo what somebody else has just changed. */
export async function editField(document: Editable, path: string, value: unknown): Promise<void> {
  requireOwner(document);
  const next = path === "name" ? requiredLine(value) : value;
  // A character is named and pictured after it is made, so its token follows, unless that was given its own.
  const twin = `prototypeToken.${path === "img" ? "texture.src" : path}`;
  const { getProperty } = foundry.utils;
  const follows = "prototypeToken" in document && getProperty(document, twin) === getProperty(document, path);
  await document.update({ [path]: next, ...(follows && { [twin]: next }) });
}

export async function createCharacter(
  type: Actor.SubType,
  name: unknown,
  description: unknown,
  items: NewItem[],
): Promise<Actor.Implementation> {
  if (!game.user.can("ACTOR_CREATE")) refuse("cannotCreate");
  if (typeof description !== "string") refuse("notText");
  const data = { type, name: requiredLine(name), system: { description }, items };
  return (await Actor.create(data)) ?? refuse("notSaved");
}
