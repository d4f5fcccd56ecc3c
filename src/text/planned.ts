// A story's steps, people and assets as the GM planned them, whatever play has made of them.
import { isBlankHtml } from "../foundry/rich-text/html.ts";
import { SYSTEM } from "../foundry/system.ts";
import type { People, Step } from "../story/models/step.ts";
import type { Story, StoryData } from "../story/models/story.ts";
import type { TextGame } from "../story/text-game.ts";

/** A step that was started without being prepared has no place in the plan. */
const isImprovised = ({ sort }: Step): boolean => sort === 0;

/** What is added on the tracker is marked. It counts as planned again once it is back among what is prepared. */
const isAddedInPlay = ({ flags }: Story | Step, id: string, state: string): boolean =>
  state !== "prepared" && !!flags[SYSTEM]?.addedInPlay?.[id];

export const plannedPeople = (step: Step): People =>
  Object.fromEntries(Object.entries(step.system.people).filter(([id]) => !isAddedInPlay(step, id, step.system.status)));

export const plannedAssets = (story: Story): StoryData["assets"] =>
  Object.fromEntries(Object.entries(story.system.assets).filter(([id, { state }]) => !isAddedInPlay(story, id, state)));

function hasPreparation(step: Step, textGame: TextGame): boolean {
  const { description, notes, backdrop } = step.system;
  const isWritten = ![description, notes].every(isBlankHtml);
  return isWritten || !!backdrop || Object.keys(plannedPeople(step)).length > 0 || textGame.hasPreparation(step);
}

/** One that was improvised counts only if the GM has written it up, and follows the one that was played before it. */
export function plannedSteps({ system }: Story, textGame: TextGame): Step[] {
  const places = new Map<Step, number>();
  let place = Number.MIN_SAFE_INTEGER;
  for (const step of system.playedSteps) {
    if (!isImprovised(step)) place = step.sort;
    if (!isImprovised(step) || hasPreparation(step, textGame)) places.set(step, place);
  }
  for (const step of system.preparedSteps) places.set(step, step.sort);
  return [...places].sort(([, a], [, b]) => a - b).map(([step]) => step);
}
