import { idOf } from "../../foundry/data/documents.ts";
import { updateDocument } from "../../foundry/data/writes.ts";
import { deleteKeys } from "../../foundry/generations.ts";
import { refuse } from "../../rules/refusal.ts";
import { gameOfStory } from "../game.ts";
import type { Story } from "../models/story.ts";
import { moveTo, nextPosition } from "../rules/order.ts";
import { Guard } from "./guard.ts";
import { asGM, inPlay } from "./queue.ts";

type Character = Actor.Implementation;

/** A character in a compendium, and an unlinked token's copy, can have no seat. */
export function requireInWorld<Own extends Character>(character: Own): Own {
  const inWorld: unknown = game.actors.get(idOf(character));
  return inWorld === character ? character : refuse("notInWorld", { name: character.name });
}

/** A seat that is written late must not bring back a character who has been removed in the meantime. */
const guardSeats = (story: Story, ids: readonly string[]): Guard =>
  new Guard(() => ids.filter((id) => story.system.unseated[id]));

/** Gives the next seats to those of these characters who have none. The caller holds the queue. */
export async function giveSeats(story: Story, characters: readonly Character[]): Promise<void> {
  const { party } = story.system;
  const firstFree = nextPosition(Object.values(party));
  const ids = [...new Set(characters.map(idOf))].filter((id) => !(id in party));
  if (!ids.length) return;
  const seats = Object.fromEntries(ids.map((id, index) => [id, firstFree + index]));
  const unseated = Object.fromEntries(ids.flatMap((id) => (story.system.unseated[id] ? [[id, false] as const] : [])));
  await guardSeats(story, ids).save(story, { party: seats, unseated });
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
    return guardSeats(story, order).save(story, { party });
  });
}

/** Seats a character from session zero, in place of the one whom their player played until now. */
export async function seatInPlaceOf(story: Story, character: Character, former?: Character): Promise<void> {
  await seat(story, character, { joinsOpenStep: true });
  const { party, openStep } = story.system;
  // A character who is out of play keeps their seat, since the ending names them. During a step, only the GM unseats.
  if (former && idOf(former) in party && !openStep && !gameOfStory(story).isOutOfPlay?.(former))
    await unseat(story, idOf(former));
}
