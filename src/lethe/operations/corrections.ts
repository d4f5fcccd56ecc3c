// The GM's corrections. Each leaves a line in chat.
import { notice } from "../../foundry/post.ts";
import { requireGM, requirePlayable } from "../../foundry/refusals.ts";
import { inTurn } from "../../foundry/writes.ts";
import { wholeNumber } from "../../rules/input.ts";
import { refuse, type Wording } from "../../rules/refusal.ts";
import type { Survivor } from "../models/survivor.ts";
import { canUndo } from "../rules/ledger.ts";
import { append } from "./forgetting.ts";
import { requireAction } from "./placing.ts";

interface Line {
  line: string;
  wording?: Wording;
  whisper?: readonly string[];
}

function correct(survivor: Survivor, write: () => Promise<Line | null>): Promise<void> {
  return inTurn(survivor.uuid, async () => {
    requireGM();
    requirePlayable(survivor);
    // Two GMs making the same correction start from the same version of the survivor.
    const cause = [survivor.uuid, survivor._stats.modifiedTime];
    const done = await write();
    if (!done) return;
    const { line, wording = {}, whisper } = done;
    await notice("lethe", line, { name: survivor.name, ...wording }, [...cause, ...Object.values(wording)], whisper);
  });
}

/** Returns an action to its placing, with the same dice. Its oblivion and its trait come back with it. */
export function undoAction(survivor: Survivor, id: string): Promise<void> {
  return correct(survivor, async () => {
    const entry = requireAction(survivor, id);
    if (!entry.order) refuse("notConfirmed");
    if (!canUndo(entry, survivor.system.memory)) refuse("notLatest");
    await survivor.system.save({ ledger: { [id]: { order: 0, draft: entry.placement } } });
    return { line: "undone", whisper: entry.audience };
  });
}

/** Cancels an action that is not confirmed, or brings it back. */
export function cancelAction(survivor: Survivor, id: string, cancelled: boolean): Promise<void> {
  return correct(survivor, async () => {
    const entry = requireAction(survivor, id);
    if (entry.cancelled === cancelled) return null;
    if (cancelled && entry.order) refuse("alreadyConfirmed");
    // A confirmation that crossed the cancelling must not come back with it.
    await survivor.system.save({ ledger: { [id]: { cancelled, order: 0 } } });
    return { line: cancelled ? "cancelled" : "resumed", whisper: entry.audience };
  });
}

export function setTrack(survivor: Survivor, to: number): Promise<void> {
  return correct(survivor, async () => {
    const { track } = survivor.system;
    const value = wholeNumber(to, 0, track.size - 1);
    if (value === survivor.system.memory.oblivion) return null;
    await append(survivor, { kind: "set", value });
    return { line: "trackSet", wording: { value, size: track.size } };
  });
}

export function restoreTrait(survivor: Survivor, trait: string): Promise<void> {
  return correct(survivor, async () => {
    const { memory } = survivor.system;
    if (!memory.forgotten.has(trait)) return null;
    // If a private push took the trait, its return would give that away.
    const [taker = ""] = [...memory.charges].findLast(([, charge]) => charge.trait === trait) ?? [];
    const whisper = survivor.system.entry(taker)?.audience ?? [];
    await append(survivor, { kind: "restore", trait });
    return { line: "restored", wording: { trait: survivor.items.get(trait)?.name ?? "" }, whisper };
  });
}
