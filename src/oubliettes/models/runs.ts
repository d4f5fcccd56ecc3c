import { findMessages } from "../../foundry/chat/message-index.ts";
import { itemsOf, unsortedActorsOf } from "../../foundry/data/documents.ts";
import { derivedId } from "../../rules/records.ts";
import type { Delver } from "./delver.ts";
import { sceneByRun } from "./world.ts";

export const sceneCardKey = (run: string, dangerous: boolean): string => `${run}-${dangerous}`;

function holdsSomethingFrom(delver: Delver, run: string): boolean {
  const { actions, casualAttempts, volunteered } = delver.system;
  return (
    delver.items.has(run) ||
    delver.system.rewardsFrom(run).length > 0 ||
    volunteered.outcomeId.startsWith(run) ||
    itemsOf(delver, "goal").some(({ system }) => run in system.steps) ||
    [...Object.values(actions), ...Object.values(casualAttempts)].some((record) => record.run === run)
  );
}

function isTaken(run: string): boolean {
  const hasCard = [true, false].some((dangerous) => findMessages(sceneCardKey(run, dangerous)).length);
  return hasCard || !!sceneByRun(run) || unsortedActorsOf("delver").some((delver) => holdsSomethingFrom(delver, run));
}

/**
 * Gives the run for a scene that opens now. It is derived, so that two GMs who open the scene at once agree on it. The
 * same causes recur when a campaign is imported again, so a run that anything still carries is passed over.
 */
export function newRun(...causes: (string | number)[]): string {
  let run = derivedId(...causes);
  while (isTaken(run)) run = derivedId(run);
  return run;
}
