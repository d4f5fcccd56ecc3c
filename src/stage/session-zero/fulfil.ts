// The active GM's half of session zero. Each step can be repeated, and two tabs write the same documents.
import { idOf, isAnyActor } from "../../foundry/data/documents.ts";
import { playersOf } from "../../foundry/data/permissions.ts";
import { OWN_UUID } from "../../foundry/data/translation.ts";
import { awaitAnswer, awaitCreated, updateDocument } from "../../foundry/data/writes.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { derivedId } from "../../rules/records.ts";
import { seatInPlaceOf } from "../../story/operations/party.ts";
import { worldCopy } from "../../story/ready/operations.ts";
import { recordBeforePlay } from "../../text/ready-characters.ts";
import {
  characterMadeFor,
  copiesOf,
  copyIdOf,
  isTaken,
  madeForMark,
  openOffer,
  playedCharacter,
  readyUuidOf,
  requestOf,
  returnablePick,
  storyToJoin,
  type CharacterRequest,
  type Offer,
} from "./offer.ts";
import { checkWords, reworded, rollName, rollWords, textFields, type CharacterWords } from "./words.ts";

/** The changes that give an actor to a player. Other players see only its name and portrait. */
function claim(offer: Offer, player: User.Stored, actorId: string): object {
  const { LIMITED, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  return {
    ownership: { default: LIMITED, [player.id]: OWNER },
    flags: { [SYSTEM]: { madeFor: madeForMark(offer, player, actorId) } },
  };
}

function create(offer: Offer, player: User.Stored, _id: string, data: Actor.CreateData): Promise<Actor.Stored> {
  const claimed = foundry.utils.mergeObject({ ...data, _id }, claim(offer, player, _id));
  return awaitCreated(Actor.create(claimed, { keepId: true }));
}

/** Resolves to undefined if the character is gone, or has been taken by somebody else. */
async function giveReady(
  offer: Offer,
  player: User.Stored,
  request: CharacterRequest,
): Promise<Actor.Stored | undefined> {
  const uuid = request.detail;
  const words = uuid.startsWith(OWN_UUID) && request.words && checkWords(request.words);
  const ready: unknown = await awaitAnswer(fromUuid(uuid));
  if (!isAnyActor(ready) || isTaken(offer, uuid, player)) return undefined;
  // A copy that the GM has imported by hand may have been changed for another purpose, so it is left alone.
  const inWorld = copiesOf(offer, uuid).find((copy) => copy.uuid === uuid || copy.id === copyIdOf(offer, uuid));
  if (!inWorld) {
    const copy = worldCopy(ready);
    return create(offer, player, copyIdOf(offer, uuid), words ? reworded(copy, words) : copy);
  }
  await recordBeforePlay(inWorld);
  // A player of another language may have given it back.
  const isOtherLanguage = words && words.language !== inWorld.getFlag(SYSTEM, "language");
  const changes = isOtherLanguage ? reworded(textFields(inWorld), words) : {};
  await updateDocument(inWorld, foundry.utils.mergeObject(changes, claim(offer, player, idOf(inWorld))));
  return inWorld;
}

async function rolledCharacter({ definition }: Offer, rolled?: CharacterWords | null): Promise<Actor.CreateData> {
  const words = rolled ? checkWords(rolled) : await rollWords(definition);
  // Two players can roll one name at the same moment.
  const name = game.actors.getName(words.name) ? await rollName(definition) : words.name;
  const items = definition.traitItems(Object.fromEntries(words.traits.map((trait) => [trait.id, trait.name])));
  return { type: definition.characterType, name, system: { description: words.description }, items };
}

async function makeCharacter(
  offer: Offer,
  player: User.Stored,
  request: CharacterRequest,
): Promise<Actor.Stored | undefined> {
  if (request.kind === "keep") return playedCharacter(player, offer);
  if (request.kind === "ready") return giveReady(offer, player, request);
  const type = offer.definition.characterType;
  // Until it is named, a blank character goes by its player's name, so that the table can tell the blanks apart.
  const blank = { type, name: player.name, flags: { [SYSTEM]: { defaultName: player.name } } };
  const data = request.kind === "roll" ? await rolledCharacter(offer, request.words) : blank;
  let id = derivedId(offer.id, player.id);
  // The GM may have given an earlier character of this player's to somebody else.
  while (game.actors.has(id)) id = derivedId(id);
  return create(offer, player, id, data);
}

/**
 * Frees the ready character of a player who has chosen another. One that they wrote on while their paste was waiting
 * stays theirs, and is only unmarked so that the text is not written over it.
 */
async function takeBackPick(offer: Offer, player: User.Stored, { kind, detail }: CharacterRequest): Promise<void> {
  const [earlier, pick] = [characterMadeFor(player, offer), returnablePick(player, offer)];
  if (!earlier || pick === detail || kind === "keep") return;
  if (!pick && !(readyUuidOf(offer, earlier) && kind === "paste")) return;
  const ownership = pick ? { [player.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED } : {};
  await updateDocument(earlier, { ownership, flags: { [SYSTEM]: { madeFor: "" } } });
}

/** A request for a character that is taken stays as it is, which tells its player to choose again. */
async function grant(offer: Offer, player: User.Stored, request: CharacterRequest): Promise<void> {
  const { kind, detail } = request;
  if (kind === "ready" && (!offer.ready.includes(detail) || isTaken(offer, detail, player))) return;
  await takeBackPick(offer, player, request);
  const character = characterMadeFor(player, offer) ?? (await makeCharacter(offer, player, request));
  if (!character) return;
  const story = storyToJoin(offer.definition);
  const former = player.character;
  // The former character keeps their seat if another player now plays them.
  const isRetired = former && former.id !== character.id && playersOf(former).every(({ id }) => id === player.id);
  if (story) await seatInPlaceOf(story, character, isRetired ? former : undefined);
  await updateDocument(player, { character: character.id, flags: { [SYSTEM]: { request: { isDone: true } } } });
}

/** A failure is noted on the request, so that its player does not wait for ever. */
export async function fulfil(player: User.Stored): Promise<void> {
  const offer = openOffer();
  const request = offer && requestOf(player, offer);
  if (!request || request.isDone || player.isGM) return;
  const failedId = request.id;
  try {
    await grant(offer, player, request);
  } catch (error) {
    await updateDocument(player, { flags: { [SYSTEM]: { request: { failedId } } } });
    throw error;
  }
}
