import { idOf } from "../../foundry/data/documents.ts";
import { derivedId } from "../../rules/records.ts";
import type { Offer } from "./offer.ts";

/** Everyone who picks one sample gets the same id for its copy, so that only one copy can be made. */
export const copyIdOf = (offer: Offer, uuid: string): string => derivedId(offer.id, uuid);

/** Whether a player owns the actor by name, or plays it. That all players own it by default is no claim. */
export const isClaimed = (actor: Actor.Implementation): boolean =>
  game.users.some(
    (user) =>
      !user.isGM &&
      (user.character?.id === actor.id || actor.ownership[user.id] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER),
  );

/** Gives the world's actors that stand for a ready character: itself, or the copies of a compendium's. */
export const copiesOf = (offer: Offer, uuid: string): Actor.Stored[] =>
  game.actors.filter(
    (actor) => actor.uuid === uuid || actor._stats.compendiumSource === uuid || idOf(actor) === copyIdOf(offer, uuid),
  );

export const isTaken = (offer: Offer, uuid: string): boolean => copiesOf(offer, uuid).some(isClaimed);
