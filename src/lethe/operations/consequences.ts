import { inPlay } from "../../story/operations/queue.ts";
import type { Journey } from "../models/journey.ts";

/** Sets whether a consequence outlasts its situation. The story tells it either way. */
export const keepConsequence = (journey: Journey, id: string, isKept: boolean): Promise<void> =>
  inPlay(journey, () => journey.system.save({ kept: { [id]: isKept } }));
