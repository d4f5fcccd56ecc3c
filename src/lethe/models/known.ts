// What a user may know of a survivor. Views, cards, tokens, the story and the API read this, and never the ledger.
// Operations read the survivor itself, since the rules apply whoever knows of a push.
import { idOf } from "../../foundry/data/documents.ts";
import { maySee, type Viewer } from "../../rules/audience.ts";
import { lastPlayedStory } from "../../story/models/current.ts";
import { detachLedger, GMS_ONLY } from "../rules/copying.ts";
import type { ActionEntry, StoredLedger } from "../rules/entries.ts";
import { replayKnown } from "../rules/known.ts";
import { actionEntries, type LedgerState } from "../rules/ledger.ts";
import { withinTrack, type Track } from "../rules/oblivion.ts";
import { actionAudience } from "./audience.ts";
import type { Survivor, Trait } from "./survivor.ts";

export interface KnownSurvivor {
  state: LedgerState;
  track: Track;
  remembered: Trait[];
  /** The actions whose dice the viewer may see, and those among them that are still being placed. */
  actions: ActionEntry[];
  pending: ActionEntry[];
}

/** Gives the `openingOrder` of the situation that is open or, if none is, of the next to be opened. */
export function currentOpeningOrder(): number {
  const { latestStep, openStep } = lastPlayedStory("journey")?.system ?? {};
  return (latestStep?.system.openingOrder ?? 0) + (openStep ? 0 : 1);
}

export function knownSurvivor(survivor: Survivor, viewer: Viewer = game.user): KnownSurvivor {
  const { entries, traits, track, pending, state: actual } = survivor.system;
  const isSeen = (action: ActionEntry): boolean => maySee(actionAudience(survivor, action), viewer);
  const all = actionEntries(entries);
  const unseen = all.filter((action) => action.pushed && !isSeen(action));
  const current = unseen.length && currentOpeningOrder();
  const hidden = unseen.filter(({ id, hiddenDuring }) => hiddenDuring === current && actual.pushes.has(id));
  const state = replayKnown(entries, traits.map(idOf), actual, hidden);
  return {
    state,
    track: { ...track, value: withinTrack(state.oblivion, track.size) },
    remembered: traits.filter((trait) => !state.forgotten.has(idOf(trait))),
    actions: all.filter(isSeen),
    pending: pending.filter(isSeen),
  };
}

/**
 * Gives the ledger for a copy that this user makes, as with Export Data. An action that is hidden from them is left out,
 * or loses only its words if they know its cost. What only the GMs may see stays that way.
 */
export function ledgerForCopy(survivor: Survivor, ledger: StoredLedger): StoredLedger {
  const copy = detachLedger(ledger);
  const { pushes } = knownSurvivor(survivor).state;
  for (const [id, entry] of Object.entries(copy)) {
    const audience = ledger[id]?.audience ?? [];
    if (audience.length && audience.every((userId) => userId === GMS_ONLY || game.users.get(userId)?.isGM))
      entry.audience = [GMS_ONLY];
    // A file that is being imported names no user of this world, and is kept whole.
    if (maySee(audience, game.user) || !audience.some((userId) => game.users.has(userId))) continue;
    Object.assign(entry, { attempt: "", outcome: "", threats: entry.threats.map(() => ""), inPart: [] });
    if (pushes.has(id)) continue;
    const taken = survivor.system.state.forgettings.filter(({ push }) => push?.id === id);
    for (const omitted of [id, ...taken.map((forgetting) => forgetting.entry.id)]) delete copy[omitted];
  }
  return copy;
}
