import { byTime, type Timed } from "../../rules/records.ts";
import { addOblivion, withinTrack } from "./oblivion.ts";
import { pushCost } from "./placement.ts";

/** One line of a survivor's ledger. */
export interface Entry extends Timed {
  /** "action", "forget" (the `trait`), or a GM's "restore" (the `trait`) or "set" (the track, to `value`). */
  kind: string;
  /** Its place in the ledger; 0 while the dice are still being placed. */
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
export interface Charge {
  before: number;
  cost: number;
  after: number;
  filled: boolean;
  /** The id of the trait that it took, once chosen. */
  trait: string;
}

export interface Memory {
  /** The track as last written, which a shrunk track may not hold: see `withinTrack`. */
  oblivion: number;
  forgotten: Set<string>;
  /** Pushes that filled the track and still await their trait, oldest first. */
  owed: string[];
  lost: boolean;
  charges: Map<string, Charge>;
  /** The last push or GM's edit. */
  latest: string;
}

/** The entries that stand: none that is cancelled and, of two rolls for one prompt, only the first. */
export function standing<T extends Entry>(entries: readonly T[]): T[] {
  const answered = new Set<string>();
  return entries.toSorted(byTime).filter(({ prompt, cancelled }) => {
    const isRepeat = answered.has(prompt);
    if (prompt) answered.add(prompt);
    return !isRepeat && !cancelled;
  });
}

export const pending = <T extends Entry>(entries: readonly T[]): T[] => standing(entries).filter(({ order }) => !order);

/** Confirmed entries in order. The sort is stable, so two confirmed at once keep the order of their rolls. */
export const settled = <T extends Entry>(entries: readonly T[]): T[] =>
  standing(entries)
    .filter(({ order }) => order)
    .sort((a, b) => a.order - b.order);

export const nextOrder = (entries: readonly Entry[]): number =>
  entries.reduce((last, { order }) => Math.max(last, order), 0) + 1;

/** Everything about a survivor's oblivion, from the ledger alone. */
export function recall(entries: readonly Entry[], traits: readonly string[]): Memory {
  const memory: Memory = { oblivion: 0, forgotten: new Set(), owed: [], lost: false, charges: new Map(), latest: "" };
  for (const entry of settled(entries)) {
    if (entry.kind === "forget") forget(memory, entry.trait);
    else if (entry.kind === "restore") memory.forgotten.delete(entry.trait);
    else if (entry.kind === "set") memory.oblivion = entry.value;
    else if (entry.pushed) charge(memory, entry);
    else continue;
    if (entry.kind !== "forget") memory.latest = entry.id;
    memory.lost = traits.length > 0 && traits.every((trait) => memory.forgotten.has(trait));
    if (memory.lost) memory.owed = [];
  }
  return memory;
}

function charge(memory: Memory, { id, faces, placement, size, carry }: Entry): void {
  const before = withinTrack(memory.oblivion, size);
  const cost = pushCost(faces, placement);
  const { value, filled } = addOblivion({ value: before, size, carry }, cost);
  memory.charges.set(id, { before, cost, after: value, filled, trait: "" });
  memory.oblivion = value;
  if (filled) memory.owed.push(id);
}

/** A choice pays the oldest debt. With none to pay, as after an undo, it takes nothing. */
function forget(memory: Memory, trait: string): void {
  const debt = memory.charges.get(memory.owed[0] ?? "");
  if (!debt || memory.forgotten.has(trait)) return;
  memory.owed.shift();
  memory.forgotten.add(trait);
  debt.trait = trait;
}

/** Undoing a push must not change what a later one did, so only the latest can go. */
export const canUndo = (action: Entry, memory: Memory): boolean =>
  action.order > 0 && (!action.pushed || memory.latest === action.id);
