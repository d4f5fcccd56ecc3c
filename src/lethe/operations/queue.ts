import { requireGM, requirePlayable } from "../../foundry/data/permissions.ts";
import { enqueueFor } from "../../story/models/story.ts";
import type { Journey } from "../models/journey.ts";

/** Runs one of the GM's operations on a journey in the world, after those that this client has already begun. */
export function manage<T>(journey: Journey, operation: () => Promise<T>): Promise<T> {
  return enqueueFor(journey, async () => {
    requireGM();
    requirePlayable(journey);
    return operation();
  });
}
