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
    return createItem(story, { ...step, sort: isNext ? positionBeforeAll(sorts) : nextPosition(sorts) });
  });
}

export function moveStep(story: Story, id: string, position: number): Promise<void> {
  return enqueueFor(story, async () => {
    requireGM();
    const order = moveTo(story.system.preparedSteps.map(idOf), id, position);
    await awaitAnswer(
      story.updateEmbeddedDocuments(
        "Item",
        order.map((_id, sort) => ({ _id, sort })),
      ),
    );
    // A module can veto the update of any one item.
    if (order.some((stepId, sort) => story.items.get(stepId)?.sort !== sort)) refuse("notSaved");
  });
}
