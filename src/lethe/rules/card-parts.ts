import type { Entry } from "./entries.ts";
import { actionEntries, canUndo, undoableTaking, type LedgerState } from "./ledger.ts";
import type { SurvivorLog } from "./log.ts";

interface ReadLedger {
  /** The present character's entries. */
  entries: readonly Entry[];
  answeredPromptIds: ReadonlySet<string>;
  state: LedgerState;
  log: SurvivorLog;
}

/** Gives what each card reads from a ledger once nothing is left to choose on it, by the id of its entry or prompt. */
export function partsOfLedger(ledger: ReadLedger, isGM: boolean): Record<string, unknown> {
  const { entries, answeredPromptIds, state, log } = ledger;
  const parts: Record<string, unknown> = { ...log.results };
  // The track on a push's card leaves out the earlier pushes that its viewer has not seen.
  let privatePushes = 0;
  for (const action of actionEntries(entries).toSorted((a, b) => a.order - b.order)) {
    if (action.order && action.pushed && action.audience.length) privatePushes++;
    parts[action.id] = {
      attempt: action.attempt,
      result: log.results[action.id],
      privatePushes: action.pushed ? privatePushes : 0,
      isOwed: state.owed.includes(action),
      canResume: isGM && action.cancelled,
      canUndo: isGM && canUndo(action, state),
    };
  }
  for (const promptId of answeredPromptIds) parts[promptId] = "answered";
  for (const event of Object.values(log.events).filter(({ isOwn }) => isOwn)) {
    parts[event.entryId] ??= { event, canUndo: isGM && undoableTaking(state)?.id === event.entryId };
  }
  return parts;
}
