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
  if (!actor.id) refuse("notInWorld", { name: actor.name });
  requireOwner(actor);
}

/** Foundry still lists a disabled user, as an owner too. They can never connect, so they are left out. */
export const allPlayers = (): User.Stored[] =>
  game.users.filter(({ isGM, role }) => !isGM && role !== CONST.USER_ROLES.NONE);

/**
 * Gives the players of a character. Where all players own it by default, those who are assigned it or named as its
 * owners are meant, if there are any. Assigned and connected players come first.
 */
export function playersOf(actor: Actor.Implementation): User.Stored[] {
  const owners = allPlayers().filter((user) => actor.testUserPermission(user, "OWNER"));
  const isAssigned = (user: User.Stored): boolean => user.character?.id === actor.id;
  const named = owners.filter(
    (user) => isAssigned(user) || actor.ownership[user.id] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER,
  );
  return (named.length ? named : owners).sort(
    (a, b) => Number(isAssigned(b)) - Number(isAssigned(a)) || Number(b.active) - Number(a.active),
  );
}

/** Whether this user is one of the character's players. Most are not theirs, which is quicker to see. */
export const isPlayedByUser = (actor: Actor.Implementation): boolean =>
  !game.user.isGM && actor.isOwner && playersOf(actor).some(({ isSelf }) => isSelf);

export const gmIds = (): string[] => game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
