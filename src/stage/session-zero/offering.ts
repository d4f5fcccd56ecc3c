// The GM's offer of characters, and the players' requests.
import { LocalStore } from "../../foundry/data/local-store.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { saveSetting } from "../../foundry/data/settings.ts";
import { updateDocument } from "../../foundry/data/writes.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { optionalText } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { gameOfCharacter, type Game } from "../../story/game.ts";
import { loadText } from "../../story/load-late.ts";
import { isScreenEmpty, ownBackdropUuid } from "../../story/models/backdrops.ts";
import { storiesOf } from "../../story/models/current.ts";
import { characterPacks } from "../../story/models/offered-packs.ts";
import { allStories, touchedAt, type Story } from "../../story/models/story.ts";
import { showBackdrop } from "../../story/operations/backdrops.ts";
import { readyActors } from "../../story/ready/operations.ts";
import {
  characterMadeFor,
  hasPlayBegun,
  isTaken,
  openOffer,
  playersStillChoosing,
  requestOf,
  storyToJoin,
  type CharacterRequest,
  type Offer,
  type StoredOffer,
} from "./offer.ts";
import { loadCharacters, profileOf } from "./profiles.ts";
import { rollWords, type CharacterWords } from "./words.ts";

/** Between steps, a story that is newer than the last play is the one that the GM wants characters for. */
function storyToOffer(definition: Game): Story | undefined {
  const going = storyToJoin(definition);
  if (going?.system.openStep) return going;
  const unplayed: Story[] = storiesOf(definition.storyType).filter(({ system }: Story) => !system.latestStep);
  return [...(going ? [going] : []), ...unplayed].sort((a, b) => touchedAt(b) - touchedAt(a))[0];
}

/** The story's own ready characters come first. A compendium's is left out if the story has a copy of it. */
function readyUuids(definition: Game, story?: Story): string[] {
  const own = story ? readyActors(story) : [];
  const inPacks = characterPacks(definition).flatMap(({ uuids, isOffered }) => (isOffered ? uuids : []));
  const isCopied = (uuid: string): boolean => own.some(({ _stats }) => _stats.compendiumSource === uuid);
  return [...own.map(({ uuid }) => uuid), ...inPacks.filter((uuid) => !isCopied(uuid))];
}

async function loadReady(definition: Game, story?: Story): Promise<Pick<StoredOffer, "ready" | "packs">> {
  const ready = readyUuids(definition, story);
  const packs = characterPacks(definition)
    .filter(({ isOffered }) => isOffered)
    .map(async ({ collection, title }) => {
      const characters = await loadCharacters(collection, definition.characterType);
      return { id: collection, title, profiles: characters.filter(({ uuid }) => ready.includes(uuid)).map(profileOf) };
    });
  return { ready, packs: await Promise.all(packs) };
}

/** Brings an open offer up to date. Its compendiums are read again only if its list differs or one of them `wasEdited`. */
export async function updateOffer(wasEdited: boolean): Promise<void> {
  const offer = openOffer();
  if (!offer) return;
  const stored = (): Partial<StoredOffer> => game.settings.get(SYSTEM, "sessionZero");
  const story = allStories().find(({ id }) => id === stored().storyId) ?? storyToJoin(offer.definition);
  // Each client lists a compendium in an order of its own.
  const listed = offer.ready.toSorted().join();
  if (!wasEdited && stored().packs && listed === readyUuids(offer.definition, story).sort().join()) return;
  const next = { ...stored(), ...(await loadReady(offer.definition, story)) };
  // Another GM may have closed or replaced the offer meanwhile.
  if (openOffer()?.id === offer.id && JSON.stringify(next) !== JSON.stringify(stored()))
    await saveSetting("sessionZero", next);
}

/** Whether players are still answering. Asking again then keeps the choices that have been made. */
function isUnderWay(offer: Offer): boolean {
  if (hasPlayBegun(offer)) return false;
  return playersStillChoosing().length > 0 || !game.users.some((user) => !!requestOf(user, offer));
}

export function offerCharacters(definition: Game): Promise<void> {
  return enqueue("sessionZero", async () => {
    requireGM();
    const story = storyToOffer(definition);
    const ready = await loadReady(definition, story);
    const { round = 0 } = game.settings.get(SYSTEM, "sessionZero");
    const offer = openOffer();
    await saveSetting("sessionZero", {
      game: definition.id,
      round: offer?.definition === definition && isUnderWay(offer) ? round : round + 1,
      isOpen: true,
      storyId: story?.id ?? "",
      after: Math.max(0, ...allStories().map(touchedAt)),
      ...ready,
    });
    const backdrop = story?.system.backdrop || ownBackdropUuid(definition.backdropId);
    if (isScreenEmpty()) await showBackdrop(backdrop);
  });
}

export function closeOffer(): Promise<void> {
  return enqueue("sessionZero", async () => {
    requireGM();
    await saveSetting("sessionZero", { ...game.settings.get(SYSTEM, "sessionZero"), isOpen: false });
  });
}

/** Stores this player's choice, in place of an earlier one that has not been fulfilled. */
export function requestCharacter(kind: CharacterRequest["kind"], detail = "", shown?: CharacterWords): Promise<void> {
  return enqueue("sessionZero", async () => {
    const offer = openOffer() ?? refuse("offerClosed");
    if (kind === "ready" && isTaken(offer, detail, game.user)) refuse("characterTaken");
    const words = kind === "roll" ? await rollWords(offer.definition) : (shown ?? null);
    const id = foundry.utils.randomID();
    const request: CharacterRequest = { offerId: offer.id, id, kind, detail, words, isDone: false };
    await updateDocument(game.user, { flags: { [SYSTEM]: { request } } });
  });
}

/** What this player has typed or pasted, by game. It is kept until a character is made of it. */
export const pastedTexts = new LocalStore<string>("pasted");

/**
 * A pasted character is requested as a blank one, which the player's own client then fills in. On a GM's client, links
 * in the text could resolve to documents that the player may not see.
 */
export async function requestPasted(text: string): Promise<void> {
  const { definition } = openOffer() ?? refuse("offerClosed");
  await (await loadText()).readCharacter(optionalText(text), definition.id);
  await requestCharacter("paste", text);
}

/** The request keeps the text until the character is filled in, so that this can be tried again after a reload. */
export async function fillPasted(): Promise<void> {
  const request = game.user.getFlag(SYSTEM, "request");
  if (request?.kind !== "paste" || !request.isDone || !request.detail) return;
  const character = characterMadeFor(game.user, { id: request.offerId });
  const definition = gameOfCharacter(character?.type ?? "");
  if (!character || !definition) return;
  const { fillCharacter, readCharacter } = await loadText();
  const pasted = await readCharacter(request.detail, definition.id);
  // The traits are written last. If they are there, the player may have edited the rest since.
  if (!pasted.items.every(({ _id }) => character.items.has(_id))) await fillCharacter(character, pasted);
  pastedTexts.set(definition.id, undefined);
  await updateDocument(game.user, { flags: { [SYSTEM]: { request: { detail: "" } } } });
}
