import { idOf } from "../../foundry/data/documents.ts";
import { updateDocument } from "../../foundry/data/writes.ts";
import { deleteKeys } from "../../foundry/generations.ts";
import { refuse } from "../../rules/refusal.ts";
import { gameOfStory } from "../game.ts";
import type { Story } from "../models/story.ts";
import { moveTo, nextPosition } from "../rules/order.ts";
import { asGM, inPlay } from "./queue.ts";

type Character = Actor.Implementation;

/** A character in a compendium, and an unlinked token's copy, can have no seat. */
export function requireInWorld<Own extends Character>(character: Own): Own {
  const inWorld: unknown = game.actors.get(idOf(character));
  return inWorld === character ? character : refuse("notInWorld", { name: character.name });
}

/** Gives the next seats to those of these characters who have none. The caller holds the queue. */
export async function giveSeats(story: Story, characters: readonly Character[]): Promise<void> {
  const { party } = story.system;
  const firstFree = nextPosition(Object.values(party));
  const ids = [...new Set(characters.map(idOf))].filter((id) => !(id in party));
  if (!ids.length) return;
  const seats = Object.fromEntries(ids.map((id, index) => [id, firstFree + index]));
  const unseated = Object.fromEntries(ids.flatMap((id) => (story.system.unseated[id] ? [[id, false] as const] : [])));
  await updateDocument(story, { system: { party: seats, unseated } });
}

/** Gives a character a seat and, if `joinsOpenStep`, a place in the step that is being played. */
export function seat(story: Story, character: Character, { joinsOpenStep = false } = {}): Promise<void> {
  return inPlay(story, async () => {
    await giveSeats(story, [...story.system.characters, requireInWorld(character)]);
    const { openStep }: Story["system"] = story.system;
    if (joinsOpenStep && openStep) await gameOfStory(story).lifecycle.setInStep?.(openStep, idOf(character), true);
  });
}

export function unseat(story: Story, id: string): Promise<void> {
  return asGM(story, async () => {
    const { lifecycle } = gameOfStory(story);
    await lifecycle.writeLogs(story, id);
    const { openStep }: Story["system"] = story.system;
    if (openStep) await lifecycle.setInStep?.(openStep, id, false);
    await updateDocument(story, { system: { party: deleteKeys([id]), unseated: { [id]: true } } });
  });
}

export function moveSeat(story: Story, id: string, position: number): Promise<void> {
  return asGM(story, () => {
    const order = moveTo(story.system.characters.map(idOf), id, position);
    const party = Object.fromEntries(order.map((other, index) => [other, index + 1]));
    return updateDocument(story, { system: { party } });
  });
}

/** Seats a character from session zero, in place of the one whom their player played until now. */
export async function seatInPlaceOf(story: Story, character: Character, former?: Character): Promise<void> {
  await seat(story, character, { joinsOpenStep: true });
  const { party, openStep } = story.system;
  // One who is out of play belongs to the story's ending. In the middle of a step, it is for the GM to say who leaves.
  if (former && idOf(former) in party && !openStep && !gameOfStory(story).isOutOfPlay?.(former))
    await unseat(story, idOf(former));
}
