import type { Named } from "../../rules/input.ts";
import { readLedger, type StoredEntry, type StoredLedger } from "./entries.ts";
import { replayLedger } from "./ledger.ts";

export type LedgerChanges = Record<string, Partial<StoredEntry>>;

interface PresentWords {
  survivorName: string;
  originId: string;
  traits: readonly Named[];
}

/**
 * Entries from 0.1.0 hold only ids. Gives the words that each of them lacks, taken from the survivor as they are now.
 */
export function missingWords(ledger: StoredLedger, { survivorName, originId, traits }: PresentWords): LedgerChanges {
  const traitIds = traits.map(({ id }) => id);
  const changes: LedgerChanges = {};
  for (const [entryId, entry] of Object.entries(ledger)) {
    if ((entry.kind !== "forget" && entry.kind !== "restore") || entry.survivorName) continue;
    const soFar = readLedger(ledger).filter(({ order }) => order <= entry.order);
    const traitName = traits.find(({ id }) => id === entry.traitId)?.name ?? "";
    changes[entryId] = { survivorName, originId, traitName, isLastTrait: replayLedger(soFar, traitIds).lost };
  }
  return changes;
}

export const withChanges = (ledger: StoredLedger, changes: LedgerChanges): StoredLedger =>
  Object.fromEntries(Object.entries(ledger).map(([id, entry]) => [id, { ...entry, ...changes[id] }]));
