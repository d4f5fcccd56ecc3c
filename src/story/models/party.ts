// Who is in a story's party, and who would be in a step that starts now.
import { actorById, actorsOf, idOf } from "../../foundry/data/documents.ts";
import { allPlayers, playersOf } from "../../foundry/data/permissions.ts";
import { gameOfStory } from "../game.ts";
import type { Story } from "./story.ts";

type Character = Actor.Implementation;

/** Gives those of these characters who still exist. Any without a seat come last. */
export function inSeatingOrder<Type extends Actor.SubType>(
  type: Type,
  seats: Readonly<Record<string, number>>,
  ids: readonly string[] = Object.keys(seats),
): Actor.OfType<Type>[] {
  const seatOf = (id: string): number => seats[id] ?? Number.MAX_SAFE_INTEGER;
  const sorted = [...new Set(ids)].sort((a, b) => seatOf(a) - seatOf(b) || (a < b ? -1 : 1));
  return sorted.flatMap((id) => actorById(id, type) ?? []);
}

/** Gives the characters of the connected players or, if none is connected, of all players. */
export function playersCharacters<Own extends Character>(all: readonly Own[]): Own[] {
  const connected = allPlayers().filter(({ active }) => active);
  const players = connected.length ? connected : allPlayers();
  return all.filter((character) => playersOf(character).some((user) => players.includes(user)));
}

/** If a player has no character in the party, gives their assigned one or else all that they own. */
function newcomersOf(user: User.Stored, story: Story): Character[] {
  const { characters: party }: Story["system"] = story.system;
  const isTheirs = (character: Character): boolean =>
    (user.character === character || character.ownership[user.id] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER) &&
    character.testUserPermission(user, "OWNER");
  if (party.some(isTheirs)) return [];
  const own = freeCharacters(story, isTheirs);
  const assigned = own.filter((character) => user.character === character);
  return assigned.length ? assigned : own;
}

/** Gives the characters of a story's game who may still join its party. */
export function freeCharacters(story: Story, isWanted: (character: Character) => boolean = () => true): Character[] {
  const { unseated }: Story["system"] = story.system;
  const { characterType, isOutOfPlay } = gameOfStory(story);
  const all: Character[] = actorsOf(characterType);
  return all.filter((character) => !unseated[idOf(character)] && isWanted(character) && !isOutOfPlay?.(character));
}

/**
 * Gives the party as it will be when the next step starts. Connected players bring their characters. If that leaves it
 * empty, it takes the players' characters. Everyone sees it on the bar, so it adds none that is only the GM's.
 */
export function partyAtNextStart(story: Story, players = allPlayers().filter(({ active }) => active)): Character[] {
  const { characters }: Story["system"] = story.system;
  const party = [...new Set([...characters, ...players.flatMap((user) => newcomersOf(user, story))])];
  return party.length ? party : playersCharacters(freeCharacters(story));
}

/** Leaves out a character whose players are all offline. If no player of the party is online, nobody is left out. */
export function thosePresent(party: readonly Character[]): Character[] {
  const ownersOf = (character: Character): User.Stored[] =>
    allPlayers().filter((user) => character.testUserPermission(user, "OWNER"));
  const isAttended = (character: Character): boolean => ownersOf(character).some(({ active }) => active);
  return party.filter((character) => !party.some(isAttended) || isAttended(character) || !ownersOf(character).length);
}
