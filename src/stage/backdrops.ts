// Puts a story's backdrop on everyone's screen. It watches documents, so it covers the sheets, the bar and macros alike.
import { reportChange } from "../foundry/data/changes.ts";
import { runAndNotify } from "../foundry/refusals.ts";
import { BACKDROP_PACK, backdropOf, BACKDROPS, isScreenEmpty, worldScene } from "../story/models/backdrops.ts";
import type { Step } from "../story/models/step.ts";
import { allStories, isStory, type Story } from "../story/models/story.ts";
import { showBackdrop } from "../story/operations/backdrops.ts";

function show(uuid: string): void {
  if (uuid) void runAndNotify(() => showBackdrop(uuid));
}

const openStep = (story: Story): Step | undefined =>
  story.system.playedSteps.findLast(({ system }) => foundry.utils.getProperty(system, "status") === "open");

/** Whether this user, as a GM, has just changed a story that is in the world. */
const isOwnStory = (story: unknown, userId: string): story is Story =>
  userId === game.user.id && game.user.isGM && isStory(story) && !story.pack;

/** Whether everyone is looking at a backdrop, of ours or of any story, and not at a map of the GM's choosing. */
function showsBackdrop(): boolean {
  const holders = allStories().flatMap((story) => [story, ...story.system.playedSteps, ...story.system.preparedSteps]);
  const isOurs = game.packs.get(BACKDROP_PACK)?.index.has(game.scenes.active?.id ?? "");
  return isOurs || holders.some(({ system }) => worldScene(system.backdrop)?.active);
}

function onStep(item: Item.Implementation, userId: string): void {
  const story: unknown = item.parent;
  if (!isOwnStory(story, userId)) return;
  const step = openStep(story);
  if (step === item && (step.system.backdrop || isScreenEmpty() || showsBackdrop())) show(backdropOf(story, step));
}

/** Foundry does not switch to a Scene that is activated while an earlier one is still loading. */
function viewWhenLoaded(): void {
  Hooks.once("canvasReady", ({ scene }) => {
    if (!scene?.active) setTimeout(() => void game.scenes.active?.view());
  });
}

export function watchBackdrops(): void {
  Hooks.on("updateScene", (_scene, { active }) => {
    if (active && canvas?.loading) viewWhenLoaded();
  });
  Hooks.on("createItem", (step, _options, userId) => onStep(step, userId));
  Hooks.on("updateItem", (step, changes: object, _options, userId) => {
    const isChanged = (field: string): boolean => foundry.utils.getProperty(changes, `system.${field}`) !== undefined;
    if (isChanged("status") || isChanged("backdrop")) onStep(step, userId);
  });
  // A new story greets the table with its picture, unless they are looking at something already.
  Hooks.on("createActor", (story: unknown, _options, userId) => {
    if (isOwnStory(story, userId) && isScreenEmpty()) show(story.system.backdrop);
  });
  for (const hook of ["createScene", "updateScene", "deleteScene"] as const)
    Hooks.on(hook, () => reportChange(BACKDROPS));
}
