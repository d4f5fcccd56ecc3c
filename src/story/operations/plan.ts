// Making a story, and its prepared scenes or situations.
import { idOf } from "../../foundry/data/documents.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { awaitAnswer, awaitCreated, createItem, type NewItem } from "../../foundry/data/writes.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { format } from "../../foundry/i18n.ts";
import { requiredLine } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { gameById, gameOfStory } from "../game.ts";
import { currentStory } from "../models/current.ts";
import { isStep, type Step } from "../models/step.ts";
import { isStory, type Story } from "../models/story.ts";
import { moveTo, nextPosition, positionBeforeAll } from "../rules/order.ts";
import { rollIdea } from "./ideas.ts";
import { asGM, inPlay } from "./queue.ts";

/** Gives the story that a macro or a shortcut means. If `isUsable` rejects it, or there is none, a GM gets a new one. */
export function findOrCreateStory(gameId: GameId, isUsable: (story: Story) => boolean = () => true): Promise<Story> {
  return enqueue(gameId, async () => {
    const { storyType: type, untitledStory } = gameById(gameId) ?? refuse("noStory");
    const found: Story | undefined = currentStory(type);
    if (found && isUsable(found)) return found;
    if (!game.user.isGM) refuse("notBegun");
    const story: unknown = await awaitCreated(Actor.create({ type, name: format(untitledStory) }));
    return isStory(story) ? story : refuse("notSaved");
  });
}

/** Adds a step to the end of the plan or, if it is wanted next, to its start. */
function addStep(story: Story, step: Omit<NewItem, "type">, { isNext = false } = {}): Promise<unknown> {
  return inPlay(story, () => {
    const sorts = story.system.preparedSteps.map(({ sort }) => sort);
    const end = nextPosition(story.items.map(({ sort }) => sort));
    const sort = isNext ? positionBeforeAll(sorts, end) : end;
    return createItem(story, { ...step, type: gameOfStory(story).stepType, sort });
  });
}

const unplayedCopy = ({ name, img, system }: Step): Omit<NewItem, "type"> => ({
  name,
  img,
  system: { ...system.preparation },
});

export const isStepOf = (story: Story, item: unknown): item is Step =>
  isStep(item) && item.type === gameOfStory(story).stepType;

/** A name gives a blank step, and a step gives an unplayed copy. */
export const prepareStep = (story: Story, source: string | Step): Promise<unknown> =>
  addStep(story, typeof source === "string" ? { name: requiredLine(source) } : unplayedCopy(source));

export async function rollStep(story: Story, options: { isNext?: boolean } = {}): Promise<void> {
  requireGM();
  const { id, ideaKinds } = gameOfStory(story);
  const usedNames = story.items.map((item) => item.name);
  const { name, html, document } = await rollIdea(id, ideaKinds[0], usedNames);
  const step = isStepOf(story, document) ? unplayedCopy(document) : { name, system: { description: html } };
  await addStep(story, step, options);
}

export function moveStep(story: Story, id: string, position: number): Promise<void> {
  return asGM(story, async () => {
    const steps = story.system.preparedSteps;
    // They trade places among themselves, so the played steps keep theirs. 0 is the place of a step that had none.
    let last = -Infinity;
    const order = moveTo(steps.map(idOf), id, position).map((_id, index) => {
      last = Math.max(last + 1, steps[index]?.sort ?? 0) || 1;
      return { _id, sort: last };
    });
    await awaitAnswer(story.updateEmbeddedDocuments("Item", foundry.utils.deepClone(order)));
    // A module can veto the update of any one item.
    if (order.some(({ _id, sort }) => story.items.get(_id)?.sort !== sort)) refuse("notSaved");
  });
}
