// A story's ready characters, which Make characters offers first and its export holds.
import { idOf, unsortedActorsOf } from "../../foundry/data/documents.ts";
import { awaitCreated, updateDocument } from "../../foundry/data/writes.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Story } from "../models/story.ts";
import { inPlay } from "../operations/queue.ts";

export const readyIds = (story: Story): string[] => story.getFlag(SYSTEM, "readyCharacters") ?? [];

export const readyActors = (story: Story): Actor.Stored[] => readyIds(story).flatMap((id) => game.actors.get(id) ?? []);

/** Whether all that it holds is the GM's preparation. A player who has left the world counts as a player. */
export function isUnplayed(actor: Actor.Implementation): boolean {
  const isGM = (id: string): boolean => !!game.users.get(id)?.isGM;
  return (
    !actor.system.hasBeenPlayed &&
    !actor.hasPlayerOwner &&
    !actor.getFlag(SYSTEM, "madeFor") &&
    !actor.getFlag(SYSTEM, "editedByPlayer") &&
    actor.items.contents.every(({ _stats: { lastModifiedBy } }) => !lastModifiedBy || isGM(lastModifiedBy))
  );
}

/** Gives the data for a world copy of a compendium's character, without what says who had it or wrote on it before. */
export function worldCopy(character: Actor.Implementation): Actor.CreateData {
  const items = character.items.map((item) => {
    const { _stats, ...data } = item.toObject();
    return data;
  });
  const data = { ...game.actors.fromCompendium(character, { clearFolder: true }), items };
  return foundry.utils.mergeObject(data, { flags: { [SYSTEM]: { madeFor: "", editedByPlayer: false } } });
}

/** One from a compendium is imported, unless the story has it already or an unplayed copy is in the world. */
async function inWorld(story: Story, character: Actor.Implementation): Promise<Actor.Implementation> {
  if (!character.pack) return character;
  const candidates = [...readyActors(story), ...unsortedActorsOf(character.type).filter(isUnplayed)];
  const copy = candidates.find(({ _stats }) => _stats.compendiumSource === character.uuid);
  return copy ?? awaitCreated(Actor.create(worldCopy(character)));
}

const saveReady = (story: Story, readyCharacters: string[]): Promise<void> =>
  updateDocument(story, { flags: { [SYSTEM]: { readyCharacters } } });

export function addReadyCharacter(story: Story, dropped: Actor.Implementation): Promise<void> {
  return inPlay(story, async () => {
    const { name } = dropped;
    if (dropped.pack && dropped.system.hasBeenPlayed) refuse("notReady", { name });
    const character = await inWorld(story, dropped);
    if (readyIds(story).includes(idOf(character))) return;
    if (!isUnplayed(character)) refuse("notReady", { name });
    await saveReady(story, [...readyIds(story), idOf(character)]);
  });
}

/** The actor stays in the world. */
export function removeReadyCharacter(story: Story, id: string): Promise<void> {
  return inPlay(story, () =>
    saveReady(
      story,
      readyIds(story).filter((other) => other !== id),
    ),
  );
}
