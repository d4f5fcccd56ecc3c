import { byTime } from "../../rules/records.ts";
import type { ActionEntry, Entry, ForgetEntry, RestoreEntry } from "./entries.ts";
import { addOblivion, withinTrack } from "./oblivion.ts";
import { pushCost } from "./placement.ts";
import { TRAIT_KINDS } from "./pool.ts";

/** What a confirmed push did. */
export interface PushResult {
  before: number;
  cost: number;
  after: number;
  size: number;
  filled: boolean;
  /** The name of the trait that it took, once chosen. */
  traitName: string;
}

/** A trait that a push or a Shadow took. */
export interface Forgetting {
  entry: ForgetEntry;
  /** Null if a Shadow took it. */
  push: ActionEntry | null;
  /** The GM's correction that has since returned the trait. */
  restoredBy: RestoreEntry | null;
}

export interface LedgerState {
  /** This can be more than the track holds, if the GM has shrunk it. See `withinTrack`. */
  oblivion: number;
  /** The traits that are forgotten now, by id. */
  forgotten: Map<string, Forgetting>;
  /** Every forgetting that has not been undone, oldest first. */
  forgettings: Forgetting[];
  /** The pushes that filled the track, and for which no trait has been chosen yet, oldest first. */
  owed: ActionEntry[];
  lost: boolean;
  pushes: Map<string, PushResult>;
  /** The id of the last push, or of a later change by the GM. */
  lastChangeId: string;
}

export const actionEntries = (entries: readonly Entry[]): ActionEntry[] =>
  entries.filter((entry) => entry.kind === "action");

/** Leaves out cancelled entries. If two users rolled for one prompt at once, it leaves out the later roll too. */
export function effectiveEntries(entries: readonly Entry[]): Entry[] {
  const answered = new Set<string>();
  return entries.toSorted(byTime).filter((entry) => {
    if (entry.kind === "forget") return !entry.cancelled;
    if (entry.kind !== "action") return true;
    const isRepeat = answered.has(entry.promptId);
    if (entry.promptId) answered.add(entry.promptId);
    return !isRepeat && !entry.cancelled;
  });
}

export const pendingActions = (entries: readonly Entry[]): ActionEntry[] =>
  actionEntries(effectiveEntries(entries)).filter(({ order }) => !order);

/** Confirmed entries in order. The sort is stable, so two confirmed at once keep the order of their rolls. */
export const confirmedEntries = (entries: readonly Entry[]): Entry[] =>
  effectiveEntries(entries)
    .filter(({ order }) => order)
    .sort((a, b) => a.order - b.order);

export const nextOrder = (entries: readonly Entry[]): number =>
  entries.reduce((last, { order }) => Math.max(last, order), 0) + 1;

/** Works out one character's track and forgotten traits by applying the confirmed entries in order. */
export function replayLedger(entries: readonly Entry[], traitIds: readonly string[]): LedgerState {
  const state: LedgerState = {
    oblivion: 0,
    forgotten: new Map(),
    forgettings: [],
    owed: [],
    lost: false,
    pushes: new Map(),
    lastChangeId: "",
  };
  for (const entry of confirmedEntries(entries)) {
    if (entry.kind === "forget") (entry.isTaken ? applyTaking : applyForgetting)(state, entry);
    else if (entry.kind === "restore") applyRestoring(state, entry);
    else if (entry.kind === "set") state.oblivion = entry.oblivion;
    else if (entry.pushed) applyPush(state, entry);
    else continue;
    if (entry.kind !== "forget" || entry.isTaken) state.lastChangeId = entry.id;
    // A trait that is still to be written is not forgotten, so an unfinished survivor is never Lost.
    state.lost = traitIds.length >= TRAIT_KINDS.length && traitIds.every((id) => state.forgotten.has(id));
    if (state.lost) state.owed = [];
  }
  return state;
}

function applyPush(state: LedgerState, push: ActionEntry): void {
  const { trackSize: size, carry } = push;
  const before = withinTrack(state.oblivion, size);
  const cost = pushCost(push.faces, push.placement);
  const { value, filled } = addOblivion({ value: before, size, carry }, cost);
  state.pushes.set(push.id, { before, cost, after: value, size, filled, traitName: "" });
  state.oblivion = value;
  if (filled) state.owed.push(push);
}

/** The trait goes to the oldest push that is owed one. If there is none, as after an undo, nothing is forgotten. */
function applyForgetting(state: LedgerState, entry: ForgetEntry): void {
  const [push] = state.owed;
  const result = state.pushes.get(push?.id ?? "");
  if (!push || !result || state.forgotten.has(entry.traitId)) return;
  const forgetting: Forgetting = { entry, push, restoredBy: null };
  state.owed.shift();
  state.forgotten.set(entry.traitId, forgetting);
  state.forgettings.push(forgetting);
  result.traitName = entry.traitName;
}

function applyTaking(state: LedgerState, entry: ForgetEntry): void {
  if (state.forgotten.has(entry.traitId)) return;
  const forgetting: Forgetting = { entry, push: null, restoredBy: null };
  state.forgotten.set(entry.traitId, forgetting);
  state.forgettings.push(forgetting);
}

/** Gives a Shadow's taking of a trait, if nothing has changed since. Only then can it be undone. */
export const undoableTaking = ({ forgettings, lastChangeId }: LedgerState): ForgetEntry | undefined =>
  forgettings.find(({ entry }) => entry.isTaken && entry.id === lastChangeId)?.entry;

function applyRestoring(state: LedgerState, entry: RestoreEntry): void {
  const forgetting = state.forgotten.get(entry.traitId);
  if (forgetting) forgetting.restoredBy = entry;
  state.forgotten.delete(entry.traitId);
}

/** Undoing a push must not change what a later one did, so only the latest can go. */
export const canUndo = (action: ActionEntry, state: LedgerState): boolean =>
  action.order > 0 && (!action.pushed || state.lastChangeId === action.id);
