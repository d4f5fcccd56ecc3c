// The GM's buttons that move play on, on a story's sheet and on the bar.
import type { ActionsOn } from "../../foundry/applications/actions.ts";
import { confirm } from "../../foundry/applications/dialogs.ts";
import { refuse } from "../../rules/refusal.ts";
import { gameOfStory } from "../game.ts";
import type { Step } from "../models/step.ts";
import type { Story } from "../models/story.ts";
import { endStep, positionOf, putBackStep, reopenStep, startStep, type NewStep } from "../operations/lifecycle.ts";

/** Asks the game's question, if it has one. Resolves to whether the GM went on. */
async function askThen(
  story: Story,
  move: "end" | "reopen" | "leave",
  operation: (seen: string) => Promise<unknown>,
): Promise<boolean> {
  // Another GM can play on while this one is being asked.
  const seen = positionOf(story);
  const { latestStep }: Story["system"] = story.system;
  const question = latestStep && gameOfStory(story).lifecycle.questionBefore?.(move, latestStep);
  if (question && !(await confirm(question.title, question.text))) return false;
  await operation(seen);
  return true;
}

export const askAndStart = (story: Story, next: Step | NewStep): Promise<boolean> =>
  askThen(story, "leave", (seen) => startStep(story, next, { seen }));

export const preparedStep = ({ system }: Story, id: string): Step =>
  system.preparedSteps.find((step) => step.id === id) ?? refuse("movedOn");

export const LIFECYCLE_ACTIONS: ActionsOn<Story> = {
  endStep: (story) => askThen(story, "end", (seen) => endStep(story, { seen })),
  reopenStep: (story) => askThen(story, "reopen", (seen) => reopenStep(story, seen)),
  putBackStep: (story) => putBackStep(story, positionOf(story)),
};
