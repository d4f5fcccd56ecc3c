import { requiredLine } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import type { ActorOrItem } from "./documents.ts";
import { requireOwner } from "./permissions.ts";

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
    const [created] = await actor.createEmbeddedDocuments("Item", [item], { keepId: true });
    return created ? true : refuse("notSaved");
  } catch (error) {
    if (exists()) return false;
    throw error;
  }
}

/** Deletes an actor's item or a chat message. It is no error if another user deletes it first. */
export async function deleteDocument(document: Item.Implementation | ChatMessage.Implementation): Promise<void> {
  const exists = (): boolean => (document.parent?.items ?? game.messages).has(document.id ?? "");
  try {
    if (exists()) await document.delete();
  } catch (error) {
    if (exists()) throw error;
  }
}

/** Saves one field. Submitting the whole form could undo what somebody else has just changed. */
export async function editField(document: ActorOrItem, path: string, value: unknown): Promise<void> {
  requireOwner(document);
  const next = path === "name" ? requiredLine(value) : value;
  // A character gets its name and picture after it is created, so its token follows, unless that was given its own.
  const tokenPath = `prototypeToken.${path === "img" ? "texture.src" : path}`;
  const { getProperty } = foundry.utils;
  const tokenFollows = "prototypeToken" in document && getProperty(document, tokenPath) === getProperty(document, path);
  await document.update({ [path]: next, ...(tokenFollows && { [tokenPath]: next }) });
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

/** Copies a character from a compendium into the world. A player who is given it owns it and plays it. */
export async function importCharacter(
  sample: Actor.Implementation,
  player: User.Stored | undefined,
): Promise<Actor.Implementation> {
  const { LIMITED, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const ownership = { default: LIMITED, ...(player && { [player.id]: OWNER }) };
  const data = game.actors.fromCompendium(sample, { clearFolder: true });
  const actor = (await Actor.create({ ...data, ownership })) ?? refuse("notSaved");
  await player?.update({ character: actor.id });
  return actor;
}
