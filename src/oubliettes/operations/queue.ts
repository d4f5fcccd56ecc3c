import { enqueue } from "../../foundry/data/queue.ts";
import { Refusal } from "../../rules/refusal.ts";

/**
 * A delver can be in several campaigns, and most operations write to both kinds of actor. So all of this game's
 * operations on one client share a queue. One that holds it must not call another that does.
 */
export const enqueueStory = <T>(operation: () => Promise<T>): Promise<T> => enqueue("oubliettes", operation);

/** Runs a write that no outcome depends on, and that a later operation repeats if it is refused. */
export async function tryWrite(write: () => Promise<unknown>): Promise<void> {
  try {
    await write();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}
