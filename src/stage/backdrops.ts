// Decides which backdrop is on everyone's screen.
import { reportChange } from "../foundry/data/changes.ts";
import { enqueue } from "../foundry/data/queue.ts";
import { runAndNotify } from "../foundry/refusals.ts";
import { gameById } from "../story/game.ts";
import {
  BACKDROP_PACK,
  backdropOf,
  BACKDROPS,
  isScreenEmpty,
  ownBackdropUuid,
  worldScene,
} from "../story/models/backdrops.ts";
import type { Step } from "../story/models/step.ts";
import { allStories, type Story } from "../story/models/story.ts";
import { showBackdrop } from "../story/operations/backdrops.ts";

/**
 * `choose` gives a Scene's uuid, or a blank for no change. It is called once any earlier change is on screen. Resolves
 * to false if the change was refused.
 */
function show(choose: () => string): Promise<boolean> {
  return enqueue("chooseBackdrop", () => {
    const uuid = choose();
    return runAndNotify(() => uuid && showBackdrop(uuid));
  });
}

/** Whether the active Scene is one that the GM has chosen by hand, and no story or step names. */
function showsOwnMap(): boolean {
  if (isScreenEmpty() || game.packs.get(BACKDROP_PACK)?.index.has(game.scenes.active?.id ?? "")) return false;
  const holders = allStories().flatMap((story) => [story, ...story.system.playedSteps, ...story.system.preparedSteps]);
  return !holders.some(({ system }) => worldScene(system.backdrop)?.active);
}

/** A new story's backdrop is shown only on an empty screen. */
export const showStoryBackdrop = (story: Story): Promise<boolean> =>
  show(() => (isScreenEmpty() ? story.system.backdrop : ""));

/** A step with no backdrop gets its story's, unless the GM's own map is on screen. */
export const showStepBackdrop = (story: Story, step: Step): Promise<boolean> =>
  show(() => (step.system.backdrop || !showsOwnMap() ? backdropOf(story, step) : ""));

/** Replaces the backdrop of a step that has been put back or deleted while open, if it is still on screen. */
export function takeBackStepBackdrop(story: Story, step: Step): Promise<boolean> {
  return show(() => {
    const definition = gameById(story.system.gameId);
    if (!definition || !worldScene(backdropOf(story, step))?.active) return "";
    return backdropOf(story, story.system.latestStep) || ownBackdropUuid(definition.backdropId);
  });
}

/** Foundry does not switch to a Scene that is activated while an earlier one is still loading. */
function viewWhenLoaded(): void {
  Hooks.once("canvasReady", ({ scene }) => {
    if (!scene?.active) setTimeout(() => void game.scenes.active?.view());
  });
}

export function watchScenes(): void {
  Hooks.on("updateScene", (_scene, { active }) => {
    if (active && canvas?.loading) viewWhenLoaded();
  });
  for (const hook of ["createScene", "updateScene", "deleteScene"] as const)
    Hooks.on(hook, () => reportChange(BACKDROPS));
}
