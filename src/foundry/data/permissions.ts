import { refuse } from "../../rules/refusal.ts";

export function requireGM(): void {
  if (!game.user.isGM) refuse("gmOnly");
}

export function requireOwner(document: Actor.Implementation | Item.Implementation): void {
  if (!document.isOwner) refuse("notOwner", { name: document.name });
}

/** Play changes an actor, so one in a compendium cannot be played even by its owner. */
export const canPlay = (actor: Actor.Implementation): boolean => actor.isOwner && !actor.pack;

export function requirePlayable(actor: Actor.Implementation): void {
  if (actor.pack) refuse(game.user.isGM ? "inPackGM" : "inPack", { name: actor.name });
  requireOwner(actor);
}
