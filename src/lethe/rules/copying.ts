import { readLedger, type StoredLedger } from "./entries.ts";
import { actionEntries, effectiveEntries } from "./ledger.ts";

/** Stands in an audience for whoever plays the survivor, and for the GMs. No user has this id. */
export const OWN_PLAYERS = "ownPlayers";

/** Stands in an audience for the GMs alone. */
export const GMS_ONLY = "gms";

/** Gives the ledger for a copy of a survivor. It means the same, and names no user, prompt or run. */
export function detachLedger(ledger: StoredLedger): StoredLedger {
  const entries = readLedger(ledger);
  const effective = new Set(effectiveEntries(entries));
  // The later of two rolls for one prompt would count once the prompt is no longer named, so it is cancelled.
  const dropped = new Set(actionEntries(entries).flatMap((action) => (effective.has(action) ? [] : action.id)));
  const detached = Object.entries(ledger).map(([id, entry]) => {
    const audience = entry.audience.length ? [OWN_PLAYERS] : [];
    return [id, { ...entry, promptId: "", run: "", audience, cancelled: entry.cancelled || dropped.has(id) }] as const;
  });
  return Object.fromEntries(detached);
}
