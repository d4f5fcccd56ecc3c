// When a scene or situation opens, Foundry is unpaused and the backdrop changes. This follows from the documents, so it
// covers the sheets, the bar and macros alike.
import { idOf } from "../foundry/data/documents.ts";
import { LocalStore } from "../foundry/data/local-store.ts";
import { isStep, storedStatus, type Step } from "../story/models/step.ts";
import { isStory, type Story } from "../story/models/story.ts";
import { showStepBackdrop, showStoryBackdrop, takeBackStepBackdrop } from "./backdrops.ts";
import { unpauseFoundry } from "./pause.ts";

/**
 * By story id, the step whose status this GM is changing. It is stored before the write and removed once the backdrop
 * is shown, so that a reload in between can finish the change.
 */
const unfinished = new LocalStore<string>("stepChanges");

const changed = (changes: object, field: string): unknown => foundry.utils.getProperty(changes, `system.${field}`);

/** Whether this is a story in the world, and this user is the GM who changed it. */
const isOwnStory = (story: unknown, userId: string): story is Story =>
  userId === game.user.id && game.user.isGM && isStory(story) && !story.pack;

/** Calls `handle` if the item is a step of a story that this GM is changing. */
function ifOwnStep(item: unknown, userId: string, handle: (story: Story, step: Step) => unknown): void {
  if (!isStep(item)) return;
  const story: unknown = item.parent;
  if (isOwnStory(story, userId)) handle(story, item);
}

const remember = (story: Story, step: Step): void => unfinished.set(idOf(story), step.id ?? undefined);

async function followStatus(story: Story, step: Step): Promise<void> {
  let isDone = true;
  if (step.system.status === "open") {
    unpauseFoundry();
    isDone = await showStepBackdrop(story, step);
  } else if (step.system.status === "prepared") isDone = await takeBackStepBackdrop(story, step);
  if (isDone && unfinished.get(idOf(story)) === step.id) unfinished.set(idOf(story), undefined);
}

export function watchSteps(): void {
  Hooks.on("preCreateItem", (item) => {
    if (storedStatus(item) === "open") ifOwnStep(item, game.user.id, remember);
  });
  Hooks.on("preUpdateItem", (item, changes: object) => {
    const status = changed(changes, "status");
    if (status && status !== storedStatus(item)) ifOwnStep(item, game.user.id, remember);
  });
  Hooks.on("createItem", (item, _options, userId) => {
    if (storedStatus(item) === "open") ifOwnStep(item, userId, followStatus);
  });
  Hooks.on("updateItem", (item, changes: object, _options, userId) => {
    const status = changed(changes, "status");
    // An ended step gets its run again when a late Put back is undone. That Put back has taken its backdrop away.
    if (status === "ended" && changed(changes, "run"))
      ifOwnStep(item, userId, (story, step) => showStepBackdrop(story, story.system.latestStep ?? step));
    if (status) ifOwnStep(item, userId, followStatus);
    else if (changed(changes, "backdrop") !== undefined)
      ifOwnStep(item, userId, (story, step) => step.system.status === "open" && showStepBackdrop(story, step));
  });
  Hooks.on("deleteItem", (item, _options, userId) => {
    if (storedStatus(item) === "open") ifOwnStep(item, userId, takeBackStepBackdrop);
  });
  Hooks.on("createActor", (story: unknown, _options, userId) => {
    if (isOwnStory(story, userId)) void showStoryBackdrop(story);
  });
}

/** Tries once more what a reload has cut off. */
export function finishStepChanges(): void {
  for (const [storyId, stepId] of unfinished.entries()) {
    unfinished.set(storyId, undefined);
    ifOwnStep(game.actors.get(storyId)?.items.get(stepId), game.user.id, followStatus);
  }
}
