import { idOf } from "../../foundry/data/documents.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import { deleteKeys } from "../../foundry/generations.ts";
import { optionalLine } from "../../rules/input.ts";
import type { Delver } from "../models/delver.ts";
import type { StoryScene } from "../models/scene.ts";
import { writeLog } from "./log.ts";
import { enqueueStory, tryWrite } from "./queue.ts";

/**
 * Marks that a delver's goal advanced in a scene, or takes that back. The goal counts it, and the scene's log tells it.
 */
export function advanceGoal(scene: StoryScene, delver: Delver, hasAdvanced: boolean): Promise<void> {
  return enqueueStory(async () => {
    requireGM();
    const { run, log } = scene.system;
    const id = idOf(delver);
    const goal = delver.system.goalAdvancedIn(run) ?? (hasAdvanced ? delver.system.goal : undefined);
    // The step shows as long as either holds it. So it is taken out of the log first, and put there last.
    if (!hasAdvanced && id in log.goalSteps) await scene.system.save({ log: { goalSteps: deleteKeys([id]) } });
    await goal?.system.save({ steps: { [run]: hasAdvanced } });
    if (hasAdvanced) await tryWrite(() => writeLog(scene));
  });
}

/** Says what a goal's step in this scene was. */
export function describeGoalStep(scene: StoryScene, delver: Delver, text: string): Promise<void> {
  return enqueueStory(async () => {
    requireGM();
    await scene.system.save({ goalNotes: { [idOf(delver)]: optionalLine(text) } });
  });
}
