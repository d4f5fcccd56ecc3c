// What the bar does with a story, in both games.
import type { ActionsOn } from "../../foundry/applications/actions.ts";
import type { Story } from "../models/story.ts";
import { askAndStart, LIFECYCLE_ACTIONS, preparedStep } from "./lifecycle-actions.ts";
import { openStoryPage } from "./story-sheet.ts";

/** The bar starts a prepared step by its id, and a blank one without. */
export const BAR_LIFECYCLE_ACTIONS: ActionsOn<Story> = {
  ...LIFECYCLE_ACTIONS,
  startStep: (story, { id }) => askAndStart(story, id ? preparedStep(story, id) : {}),
  openStory: (story) => openStoryPage(story, "story"),
};
