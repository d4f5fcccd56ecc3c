// Finding documents, and narrowing them to a subtype.
import type { Named } from "../../rules/input.ts";

export type ActorOrItem = Actor.Implementation | Item.Implementation;

/** The types allow a null id for a document that is not saved yet. All that we handle are saved. */
export const idOf = (document: { id: string | null }): string => document.id ?? "";

export const idAndName = (document: ActorOrItem): Named => ({ id: idOf(document), name: document.name });

/** Identifies a document as it is now. Two users who make the same change at once start from the same version. */
export const versionOf = ({ uuid, _stats }: ActorOrItem): [string, number] => [uuid, _stats.modifiedTime ?? 0];

/** Gives the world document at a stored uuid, or null if it has been deleted. */
export const documentAt = (uuid: string): unknown => (uuid ? fromUuidSync(uuid, { strict: false }) : null);

export const isAnyActor = (found: unknown): found is Actor.Implementation =>
  found instanceof CONFIG.Actor.documentClass;

export const isActorOrItem = (found: unknown): found is ActorOrItem =>
  isAnyActor(found) || found instanceof CONFIG.Item.documentClass;

export function isActor<Type extends Actor.SubType>(actor: unknown, type: Type): actor is Actor.OfType<Type> {
  return isAnyActor(actor) && actor.type === type;
}

export function isItem<Type extends Item.SubType>(item: unknown, type: Type): item is Item.OfType<Type> {
  return item instanceof CONFIG.Item.documentClass && item.type === type;
}

export function isMessage<Type extends ChatMessage.SubType>(
  message: unknown,
  type: Type,
): message is ChatMessage.OfType<Type> {
  return message instanceof CONFIG.ChatMessage.documentClass && message.type === type;
}

export function actorAt<Type extends Actor.SubType>(uuid: string, type: Type): Actor.OfType<Type> | undefined {
  const actor = documentAt(uuid);
  return isActor(actor, type) ? actor : undefined;
}

export function itemAt<Type extends Item.SubType>(uuid: string, type: Type): Item.OfType<Type> | undefined {
  const item = documentAt(uuid);
  return isItem(item, type) ? item : undefined;
}

export function actorById<Type extends Actor.SubType>(id: string, type: Type): Actor.OfType<Type> | undefined {
  const actor: unknown = game.actors.get(id);
  return isActor(actor, type) ? actor : undefined;
}

export function messageById<Type extends ChatMessage.SubType>(
  id: string,
  type: Type,
): ChatMessage.OfType<Type> | undefined {
  const message: unknown = game.messages.get(id);
  return isMessage(message, type) ? message : undefined;
}

export function itemsOf<Type extends Item.SubType>(actor: Actor.Implementation, type: Type): Item.OfType<Type>[] {
  const items: unknown[] = actor.items.contents;
  return items.filter((item) => isItem(item, type));
}

export function itemById<Type extends Item.SubType>(
  actor: Actor.Implementation | undefined,
  type: Type,
  id: string,
): Item.OfType<Type> | undefined {
  const item: unknown = actor?.items.get(id);
  return isItem(item, type) ? item : undefined;
}

export function unsortedActorsOf<Type extends Actor.SubType>(type: Type): Actor.OfType<Type>[] {
  const actors: unknown[] = game.actors.contents;
  return actors.filter((actor) => isActor(actor, type));
}

/** The world's actors of a type. They are sorted by name, since each client holds them in an order of its own. */
export function actorsOf<Type extends Actor.SubType>(type: Type): Actor.OfType<Type>[] {
  return unsortedActorsOf(type).sort((a, b) => a.name.localeCompare(b.name) || idOf(a).localeCompare(idOf(b)));
}
