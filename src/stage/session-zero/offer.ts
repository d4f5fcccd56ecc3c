// Players may not create actors. So the GM makes an offer, each player stores a request in their own User, and the
// active GM's client fulfils it. A request waits there for as long as no GM is connected.
import { idOf } from "../../foundry/data/documents.ts";
import { playersOf } from "../../foundry/data/permissions.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { derivedId } from "../../rules/records.ts";
import { gameById, type Game } from "../../story/game.ts";
import { currentStory } from "../../story/models/current.ts";
import { allStories, playedAt, type Story } from "../../story/models/story.ts";
import type { Profile } from "./profiles.ts";
import type { CharacterWords } from "./words.ts";

/** The characters of one compendium, or the story's own. */
export interface OfferedGroup {
  id: string;
  title: string;
  profiles: Profile[];
}

export interface StoredOffer {
  game: string;
  /** Counts the offers of this world. */
  round: number;
  isOpen: boolean;
  /** The id of the story that the characters are for. It is blank if there was none. */
  storyId: string;
  /** The latest `touchedAt` of any story when the offer was made. */
  after: number;
  /** The uuids of the ready characters, in the world or in a compendium. No other can be requested. */
  ready: string[];
  packs: OfferedGroup[];
}

export interface Offer extends Pick<StoredOffer, "after" | "ready" | "packs"> {
  id: string;
  definition: Game;
}

export interface CharacterRequest {
  offerId: string;
  /** New for each click, so that the same choice made again is a change that the GM's client hears of. */
  id: string;
  /** The `id` of the request that the GM's client last failed to save. */
  failedId?: string;
  /** "keep" is the answer of a player who has a character of the game, and wants no other. */
  kind: "write" | "roll" | "paste" | "ready" | "keep";
  /** The uuid of the ready character, or the text that was pasted. */
  detail: string;
  words?: CharacterWords | null;
  /** The GM's client sets this last. It stops a character that is later deleted from being made again. */
  isDone: boolean;
}

export function openOffer(): Offer | undefined {
  const stored = game.settings.get(SYSTEM, "sessionZero");
  const { game: gameId = "", round = 0, isOpen, after = 0, ready = [], packs = [] } = stored;
  const offered = isOpen ? gameById(gameId) : undefined;
  return offered && { id: derivedId(gameId, round), definition: offered, after, ready, packs };
}

export function requestOf(player: User.Stored, offer: Offer): CharacterRequest | undefined {
  const request = player.getFlag(SYSTEM, "request");
  return request?.offerId === offer.id ? request : undefined;
}

/** Marks an actor as made for this player. It includes the actor's id, so it does not match on a copy. */
export const madeForMark = (offer: Pick<Offer, "id">, player: User.Stored, actorId: string): string =>
  derivedId(offer.id, player.id, actorId);

/** One that the GM has since taken from the player does not count. */
export const characterMadeFor = (player: User.Stored, offer: Pick<Offer, "id">): Actor.Stored | undefined =>
  game.actors.find(
    (actor) =>
      actor.getFlag(SYSTEM, "madeFor") === madeForMark(offer, player, idOf(actor)) &&
      actor.testUserPermission(player, "OWNER"),
  );

/** Gives the character of the offered game that a player plays. One that is assigned to them comes first. */
export function playedCharacter(player: User.Stored, offer: Offer): Actor.Stored | undefined {
  const own = game.actors.filter(
    (actor) => actor.type === offer.definition.characterType && playersOf(actor).includes(player),
  );
  return own.find(({ id }) => id === player.character?.id) ?? own[0];
}

/** Whether a player has yet to answer, is waiting for their character, or has lost it since. */
export function isStillChoosing(player: User.Stored, offer: Offer): boolean {
  const request = requestOf(player, offer);
  const isAnswered = request?.isDone || request?.kind === "keep";
  return !player.isGM && (!isAnswered || !playedCharacter(player, offer));
}

/** Gives the connected players who are still choosing. */
export function playersStillChoosing(): User.Stored[] {
  const offer = openOffer();
  return offer ? game.users.filter((user) => user.active && isStillChoosing(user, offer)) : [];
}

/** Gives the story in which a new character gets a seat: the one on the bar, unless that is over. */
export function storyToJoin({ storyType }: Game): Story | undefined {
  const story: Story | undefined = currentStory(storyType);
  return story?.system.hasEnded && !story.system.openStep ? undefined : story;
}

/** Everyone who picks one sample gets the same id for its copy, so that only one copy can be made. */
export const copyIdOf = (offer: Offer, uuid: string): string => derivedId(offer.id, uuid);

/**
 * Whether a player is named as the actor's owner, or another than `asker` has it assigned. A pick that was given back
 * stays assigned until its player has the next. Default ownership does not count.
 */
const isClaimed = (actor: Actor.Implementation, asker: User.Stored): boolean =>
  game.users.some(
    (user) =>
      !user.isGM &&
      ((user.id !== asker.id && user.character?.id === actor.id) ||
        actor.ownership[user.id] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER),
  );

/** Tests whether a world actor stands for a ready character: it is that one, or a copy of a compendium's. */
function standsFor(offer: Offer, uuid: string): (actor: Actor.Stored) => boolean {
  const copyId = copyIdOf(offer, uuid);
  return (actor) => actor.id === copyId || actor._stats.compendiumSource === uuid || actor.uuid === uuid;
}

export const copiesOf = (offer: Offer, uuid: string): Actor.Stored[] => game.actors.filter(standsFor(offer, uuid));

/** Gives the uuid of the offered character that a world actor stands for. */
export const readyUuidOf = (offer: Offer, actor: Actor.Stored): string | undefined =>
  offer.ready.find((uuid) => standsFor(offer, uuid)(actor));

/** A player's own pick is not taken for them. */
export const isTaken = (offer: Offer, uuid: string, player: User.Stored): boolean =>
  copiesOf(offer, uuid).some((copy) => isClaimed(copy, player) && copy !== characterMadeFor(player, offer));

export const hasPlayBegun = (offer: Offer): boolean => allStories().some((story) => playedAt(story) > offer.after);

/** Gives the uuid of a player's pick, while they can give it back. What they have written must not reach another. */
export function returnablePick(player: User.Stored, offer: Offer): string | undefined {
  const own = characterMadeFor(player, offer);
  if (!own || hasPlayBegun(offer) || storyToJoin(offer.definition)?.system.openStep) return undefined;
  const isEdited =
    own.getFlag(SYSTEM, "editedByPlayer") || own.items.some(({ _stats }) => _stats.lastModifiedBy === player.id);
  if (isEdited || own.system.hasBeenPlayed) return undefined;
  return readyUuidOf(offer, own);
}
