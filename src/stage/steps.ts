// When a scene or situation opens, Foundry is unpaused and the backdrop changes. This follows from the documents, so it
// covers the sheets, the bar and macros alike.
import { LocalStore } from "../foundry/data/local-store.ts";
import { isStory, type Story } from "../story/models/story.ts";
import { showStepBackdrop, showStoryBackdrop, takeBackStepBackdrop } from "./backdrops.ts";
import { unpauseFoundry } from "./pause.ts";

/**
 * By story id, the step whose status this GM is changing. It is stored before the write and removed once the backdrop
 * is shown, so that a reload in between can finish the change.
 */
const unfinished = new LocalStore<string>("stepChanges");

const field = (data: object, name: string): unknown => foundry.utils.getProperty(data, `system.${name}`);

const isOpen = (step: object): boolean => field(step, "status") === "open";

/** Whether this is a story in the world, and this user is the GM who changed it. */
const isOwnStory = (story: unknown, userId: string): story is Story =>
  userId === game.user.id && game.user.isGM && isStory(story) && !story.pack;

async function followStatus(story: Story, stepId: string | null): Promise<void> {
  const opened = story.system.playedSteps.find((step) => step.id === stepId && isOpen(step));
  const putBack = story.system.preparedSteps.find((step) => step.id === stepId);
  if (opened) unpauseFoundry();
  if (opened && !(await showStepBackdrop(story, opened))) return;
  if (putBack && !(await takeBackStepBackdrop(story, putBack.system.backdrop))) return;
  if (unfinished.get(story.id ?? "") === stepId) unfinished.set(story.id ?? "", undefined);
}

function beforeStatusChange(step: Item.Implementation): void {
  const story: unknown = step.parent;
  if (isOwnStory(story, game.user.id) && step.id) unfinished.set(story.id ?? "", step.id);
}

export function watchSteps(): void {
  Hooks.on("preCreateItem", (step) => {
    if (isOpen(step)) beforeStatusChange(step);
  });
  Hooks.on("preUpdateItem", (step, changes: object) => {
    const status = field(changes, "status");
    if (status && status !== field(step, "status")) beforeStatusChange(step);
  });
  Hooks.on("createItem", (step, _options, userId) => {
    const story: unknown = step.parent;
    if (isOwnStory(story, userId) && isOpen(step)) void followStatus(story, step.id);
  });
  Hooks.on("updateItem", (item, changes: object, _options, userId) => {
    const story: unknown = item.parent;
    if (!isOwnStory(story, userId)) return;
    if (field(changes, "status")) return void followStatus(story, item.id);
    const step = field(changes, "backdrop") !== undefined && story.system.playedSteps.find(({ id }) => id === item.id);
    if (step && isOpen(step)) void showStepBackdrop(story, step);
  });
  Hooks.on("deleteItem", (step, _options, userId) => {
    const story: unknown = step.parent;
    if (isOwnStory(story, userId) && isOpen(step)) void takeBackStepBackdrop(story, String(field(step, "backdrop")));
  });
  Hooks.on("createActor", (story: unknown, _options, userId) => {
    if (isOwnStory(story, userId)) void showStoryBackdrop(story);
  });
}

/** Tries once more what a reload has cut off. */
export function finishStepChanges(): void {
  for (const [storyId, stepId] of unfinished.entries()) {
    const story: unknown = game.actors.get(storyId);
    unfinished.set(storyId, undefined);
    if (isOwnStory(story, game.user.id)) void followStatus(story, stepId);
  }
}
