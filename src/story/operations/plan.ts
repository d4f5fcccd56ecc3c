// A story's prepared scenes or situations.
import { idOf } from "../../foundry/data/documents.ts";
import { requireGM, requirePlayable } from "../../foundry/data/permissions.ts";
import { awaitAnswer, createItem, type NewItem } from "../../foundry/data/writes.ts";
import { refuse } from "../../rules/refusal.ts";
import { enqueueFor, type Story } from "../models/story.ts";
import { moveTo, nextPosition, positionBeforeAll } from "../rules/order.ts";

/** Adds a step to the end of the plan or, if it is wanted next, to its start. */
export function prepareStep(story: Story, step: NewItem, { isNext = false } = {}): Promise<unknown> {
  return enqueueFor(story, async () => {
    requireGM();
    requirePlayable(story);
    const sorts = story.system.preparedSteps.map(({ sort }) => sort);
    const end = nextPosition(story.items.map(({ sort }) => sort));
    return createItem(story, { ...step, sort: isNext ? positionBeforeAll(sorts, end) : end });
  });
}

export function moveStep(story: Story, id: string, position: number): Promise<void> {
  return enqueueFor(story, async () => {
    requireGM();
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
