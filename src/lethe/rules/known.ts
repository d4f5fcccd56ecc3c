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
  const all = confirmedEntries(entries);
  const seen = all.filter((entry) => !omitted.has(entry));
  const known = replayLedger(seen, traitIds);
  const isTelling = (entry: Entry): boolean =>
    entry.kind === "forget"
      ? entry.isLastTrait && actual.lost && !known.lost
      : [known, actual].some(({ pushes }) => pushes.get(entry.id)?.filled);
  // Two entries that were confirmed at once have the same `order`, so their places in the list are compared.
  const telling = all
    .slice(all.findIndex((entry) => hidden.includes(entry)))
    .find((entry) => !omitted.has(entry) && isTelling(entry));
  if (!telling) return known;
  const later = all.slice(all.indexOf(telling)).filter((entry) => hidden.includes(entry));
  return replayKnown(entries, traitIds, actual, later);
}
