import { byTime, type Timed } from "../../rules/records.ts";
import { addOblivion, withinTrack } from "./oblivion.ts";
import { pushCost } from "./placement.ts";

/** An "action" is a roll, and "forget" the choice of a `trait`. A GM can "restore" a `trait` or "set" the track to `value`. */
export type EntryKind = "action" | "forget" | "restore" | "set";

/** One line of a survivor's ledger. */
export interface Entry extends Timed {
  kind: EntryKind;
  /** Its place among the confirmed entries. It is 0 while the dice are still being placed. */
  order: number;
  cancelled: boolean;
  /** The prompt that it answers, if any. */
  prompt: string;
  faces: number[];
  pushed: boolean;
  placement: (number | null)[];
  /** The track's size and carry when the action was confirmed. */
  size: number;
  carry: boolean;
  value: number;
  trait: string;
}

/** What a confirmed push did. */
export interface PushResult {
  before: number;
  cost: number;
  after: number;
  filled: boolean;
  /** The id of the trait that it took, once chosen. */
  trait: string;
}

export interface LedgerState {
  /** This can be more than the track holds, if the GM has shrunk it. See `withinTrack`. */
  oblivion: number;
  forgotten: Set<string>;
  /** The ids of the pushes that filled the track, and for which no trait has been chosen yet, oldest first. */
  owed: string[];
  lost: boolean;
  pushes: Map<string, PushResult>;
  /** The id of the last push, or of a later correction by the GM. */
  lastChange: string;
}

/** Leaves out cancelled entries. If two users rolled for one prompt at once, it leaves out the later roll too. */
export function effectiveEntries<T extends Entry>(entries: readonly T[]): T[] {
  const answered = new Set<string>();
  return entries.toSorted(byTime).filter(({ prompt, cancelled }) => {
    const isRepeat = answered.has(prompt);
    if (prompt) answered.add(prompt);
    return !isRepeat && !cancelled;
  });
}

export const pendingEntries = <T extends Entry>(entries: readonly T[]): T[] =>
  effectiveEntries(entries).filter(({ order }) => !order);

/** Confirmed entries in order. The sort is stable, so two confirmed at once keep the order of their rolls. */
export const confirmedEntries = <T extends Entry>(entries: readonly T[]): T[] =>
  effectiveEntries(entries)
    .filter(({ order }) => order)
    .sort((a, b) => a.order - b.order);

export const nextOrder = (entries: readonly Entry[]): number =>
  entries.reduce((last, { order }) => Math.max(last, order), 0) + 1;

/** Works out a survivor's track and forgotten traits by applying the confirmed entries in order. */
export function replayLedger(entries: readonly Entry[], traits: readonly string[]): LedgerState {
  const state: LedgerState = {
    oblivion: 0,
    forgotten: new Set(),
    owed: [],
    lost: false,
    pushes: new Map(),
    lastChange: "",
  };
  for (const entry of confirmedEntries(entries)) {
    if (entry.kind === "forget") applyForgetting(state, entry.trait);
    else if (entry.kind === "restore") state.forgotten.delete(entry.trait);
    else if (entry.kind === "set") state.oblivion = entry.value;
    else if (entry.pushed) applyPush(state, entry);
    else continue;
    if (entry.kind !== "forget") state.lastChange = entry.id;
    state.lost = traits.length > 0 && traits.every((trait) => state.forgotten.has(trait));
    if (state.lost) state.owed = [];
  }
  return state;
}

function applyPush(state: LedgerState, { id, faces, placement, size, carry }: Entry): void {
  const before = withinTrack(state.oblivion, size);
  const cost = pushCost(faces, placement);
  const { value, filled } = addOblivion({ value: before, size, carry }, cost);
  state.pushes.set(id, { before, cost, after: value, filled, trait: "" });
  state.oblivion = value;
  if (filled) state.owed.push(id);
}

/** The trait goes to the oldest push that is owed one. If there is none, as after an undo, nothing is forgotten. */
function applyForgetting(state: LedgerState, trait: string): void {
  const push = state.pushes.get(state.owed[0] ?? "");
  if (!push || state.forgotten.has(trait)) return;
  state.owed.shift();
  state.forgotten.add(trait);
  push.trait = trait;
}

/** Undoing a push must not change what a later one did, so only the latest can go. */
export const canUndo = (action: Entry, state: LedgerState): boolean =>
  action.order > 0 && (!action.pushed || state.lastChange === action.id);
