import { inPlay } from "../../story/operations/queue.ts";
import { nextPosition } from "../../story/rules/order.ts";
import type { Journey } from "../models/journey.ts";

/** Takes consequences off the list, or brings them back. The story tells them either way. */
export function clearConsequences(journey: Journey, ids: readonly string[], isCleared: boolean): Promise<void> {
  return inPlay(journey, () => {
    const order = isCleared ? nextPosition(Object.values(journey.system.cleared)) : 0;
    return journey.system.save({ cleared: Object.fromEntries(ids.map((id) => [id, order])) });
  });
}
