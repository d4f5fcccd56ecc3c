import { unsortedActorsOf } from "../../foundry/data/documents.ts";
import { attemptOf, type ThreatResult } from "../rules/attempts.ts";
import { actionEntries, confirmedEntries } from "../rules/ledger.ts";
import { completeLog, entryOfAttempt, inStoryOrder, playRecord } from "../rules/situation-log.ts";
import { hasConsequence } from "../rules/threats.ts";
import type { Journey } from "./journey.ts";
import { knownSurvivor } from "./known.ts";
import { allLogs } from "./logs.ts";

/** A threat that was not avoided entirely. */
export interface Consequence extends ThreatResult {
  id: string;
  survivorName: string;
  isPrivate: boolean;
  isKept: boolean;
  /** Its situation is over, and the GM has not kept it. Reopening the situation undoes that. */
  hasEnded: boolean;
}

/** Gives the consequences that this user may know of, oldest first, including those that have ended. */
export function consequencesOf(journey: Journey): Consequence[] {
  const record = playRecord(allLogs());
  // No log holds a private action, so those are read from the ledgers.
  const privateActions = unsortedActorsOf("survivor").flatMap((survivor) => {
    const seen = new Set(knownSurvivor(survivor).actions);
    const confirmed = actionEntries(confirmedEntries(survivor.system.entries));
    return confirmed.filter((action) => action.run && action.audience.length && seen.has(action));
  });
  const { playedSteps, openStep, kept, cleared } = journey.system;
  return playedSteps.flatMap((situation) => {
    const { log, run } = situation.system;
    const own = privateActions.filter((action) => action.run === run);
    const hidden = Object.fromEntries(own.map((action) => [action.id, entryOfAttempt(attemptOf(action))]));
    return inStoryOrder({ ...completeLog(log, run, record), ...hidden }).flatMap((entry) =>
      entry.threats.flatMap((threat, index) => {
        if (!hasConsequence(threat.face)) return [];
        const id = `${entry.id}-${index}`;
        const isKept = kept[id] ?? cleared[id] === 0;
        const hasEnded = !isKept && (situation !== openStep || !!cleared[id]);
        return { ...threat, id, survivorName: entry.survivorName, isPrivate: entry.id in hidden, isKept, hasEnded };
      }),
    );
  });
}
