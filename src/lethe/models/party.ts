import { actorsOf, idOf } from "../../foundry/data/documents.ts";
import type { Journey } from "./journey.ts";
import type { Survivor } from "./survivor.ts";

/** Gives the seated survivors in order, and then any who have joined by acting in the latest situation. */
export function partyOf({ system }: Journey): Survivor[] {
  const run = system.latestSituation?.system.run;
  const hasActed = (survivor: Survivor): boolean => !!run && survivor.system.entries.some((entry) => entry.run === run);
  const seatOf = (survivor: Survivor): number => system.party[idOf(survivor)] ?? Number.MAX_SAFE_INTEGER;
  return actorsOf("survivor")
    .filter((survivor) => !system.unseated[idOf(survivor)] && (idOf(survivor) in system.party || hasActed(survivor)))
    .sort((a, b) => seatOf(a) - seatOf(b));
}
