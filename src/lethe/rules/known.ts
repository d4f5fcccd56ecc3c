// A survivor's track and traits, as somebody who has not seen some of their pushes may know them.
import type { Entry } from "./entries.ts";
import { confirmedEntries, replayLedger, type LedgerState } from "./ledger.ts";

/**
 * Replays a ledger without the hidden pushes and the traits that they took. `actual` is the replay of all of it.
 *
 * The table must learn whether an open push costs a trait, and whether a survivor is Lost in the open. So an entry
 * that raises either question ends the secrecy of the pushes before it.
 */
export function replayKnown(
  entries: readonly Entry[],
  traitIds: readonly string[],
  actual: LedgerState,
  hidden: readonly Entry[],
): LedgerState {
  if (!hidden.length) return actual;
  const taken = actual.forgettings.flatMap(({ entry, push }) => (push && hidden.includes(push) ? entry : []));
  const omitted = new Set([...hidden, ...taken]);
  const seen = confirmedEntries(entries).filter((entry) => !omitted.has(entry));
  const known = replayLedger(seen, traitIds);
  const isTelling = (entry: Entry): boolean =>
    entry.kind === "forget"
      ? entry.isLastTrait && actual.lost && !known.lost
      : [known, actual].some(({ pushes }) => pushes.get(entry.id)?.filled);
  const firstOrder = Math.min(...hidden.map(({ order }) => order));
  const telling = seen.find((entry) => entry.order > firstOrder && isTelling(entry));
  if (!telling) return known;
  const later = hidden.filter(({ order }) => order > telling.order);
  return replayKnown(entries, traitIds, actual, later);
}
