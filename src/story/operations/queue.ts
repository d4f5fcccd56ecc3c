import { requireGM, requirePlayable } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import type { Step } from "../models/step.ts";
import type { Story } from "../models/story.ts";

/**
 * Runs one of the GM's changes to a story or a step, after the operations that this client has already begun in that
 * game. An operation that holds the queue must not call another that does.
 */
export function asGM<T>({ system }: Story | Step, operation: () => Promise<T>): Promise<T> {
  return enqueue(system.gameId, async () => {
    requireGM();
    return operation();
  });
}

/** The same, for play, which needs the story to be in the world. */
export function inPlay<T>(story: Story, operation: () => Promise<T>): Promise<T> {
  return asGM(story, () => {
    requirePlayable(story);
    return operation();
  });
}
