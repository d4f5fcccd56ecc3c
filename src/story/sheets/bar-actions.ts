// What the bar does with a story, in both games.
import { bindActions, type Actions, type ActionsOn } from "../../foundry/applications/actions.ts";
import { isBlankHtml } from "../../foundry/rich-text/html.ts";
import { refuse } from "../../rules/refusal.ts";
import { gameOfStory, type Game } from "../game.ts";
import { currentStory } from "../models/current.ts";
import type { Story } from "../models/story.ts";
import { findOrCreateStory } from "../operations/plan.ts";
import { askAndStart, LIFECYCLE_ACTIONS, preparedStep } from "./lifecycle-actions.ts";
import { openStory, openStoryPage } from "./story-sheet.ts";

const STORY_ACTIONS: ActionsOn<Story> = {
  ...LIFECYCLE_ACTIONS,
  endStep: async (story, event) => {
    await LIFECYCLE_ACTIONS.endStep?.(story, event);
    const { latestStep }: Story["system"] = story.system;
    if (latestStep && gameOfStory(story).lifecycle.hasDraft?.(latestStep)) await openStoryPage(story, "scene");
  },
  readStory: (story) => openStoryPage(story, "story"),
};

export const storyBarActions = ({ id: gameId, storyType }: Game): Actions => ({
  ...bindActions<Story>(STORY_ACTIONS, () => currentStory(storyType)),
  openStory: () => openStory(gameId),
  // A prepared step is started by its id, which brings up its notes, and a blank one without.
  startStep: async ({ id }) => {
    const story: Story = currentStory(storyType) ?? (id ? refuse("movedOn") : await findOrCreateStory(gameId));
    const step = id ? preparedStep(story, id) : undefined;
    const hasStarted = await askAndStart(story, step ?? {});
    if (hasStarted && step && !isBlankHtml(step.system.notes)) await openStoryPage(story, "scene");
  },
});
