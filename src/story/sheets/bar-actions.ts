// What the bar does with a story, in both games.
import type { ActionsOn } from "../../foundry/applications/actions.ts";
import { isBlankHtml } from "../../foundry/rich-text/html.ts";
import type { Story } from "../models/story.ts";
import { askAndStart, LIFECYCLE_ACTIONS, preparedStep } from "./lifecycle-actions.ts";
import { openStoryPage } from "./story-sheet.ts";

/** The bar starts a prepared step by its id, which brings up its notes, and a blank one without. */
export const BAR_LIFECYCLE_ACTIONS: ActionsOn<Story> = {
  ...LIFECYCLE_ACTIONS,
  startStep: async (story, { id }) => {
    const step = id ? preparedStep(story, id) : undefined;
    const hasStarted = await askAndStart(story, step ?? {});
    if (hasStarted && step && !isBlankHtml(step.system.notes)) await openStoryPage(story, "scene");
  },
  openStory: (story) => openStoryPage(story, "story"),
};
