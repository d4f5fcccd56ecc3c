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
  for (const action of actionEntries(entries)) {
    parts[action.id] = {
      result: log.results[action.id],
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
