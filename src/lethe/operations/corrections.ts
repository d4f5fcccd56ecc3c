// The GM's corrections. Each leaves a line in chat.
import { noticeMessage, noticeText, postOnce, type NoticeText } from "../../foundry/chat/post.ts";
import { requireGM, requirePlayable } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { wholeNumber } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Survivor } from "../models/survivor.ts";
import { canUndo } from "../rules/ledger.ts";
import { appendEntry } from "./forgetting.ts";
import { requireAction } from "./placing.ts";

interface Report {
  notice: NoticeText;
  whisper?: readonly string[];
}

/** Makes a correction and reports it in chat. `write` gives null if nothing needed to change. */
function correct(survivor: Survivor, write: () => Promise<Report | null>): Promise<void> {
  return enqueue(survivor.uuid, async () => {
    requireGM();
    requirePlayable(survivor);
    // Two GMs who make the same correction at once start from the same version of the survivor, and so leave one line.
    const event = [survivor.uuid, survivor._stats.modifiedTime];
    const report = await write();
    if (report)
      await postOnce(
        noticeMessage("lethe", report.notice, [...event, ...Object.values(report.notice.data)], report.whisper),
      );
  });
}

/** Takes back a confirmation, so that the same dice can be placed again. The oblivion and the trait are returned. */
export function undoAction(survivor: Survivor, id: string): Promise<void> {
  return correct(survivor, async () => {
    const entry = requireAction(survivor, id);
    if (!entry.order) refuse("notConfirmed");
    if (!canUndo(entry, survivor.system.state)) refuse("notLatest");
    await survivor.system.save({ ledger: { [id]: { order: 0, draft: entry.placement } } });
    return { notice: noticeText("undone", { name: survivor.name }), whisper: entry.audience };
  });
}

/** Cancels an action that is not confirmed, or brings it back. */
export function cancelAction(survivor: Survivor, id: string, cancelled: boolean): Promise<void> {
  return correct(survivor, async () => {
    const entry = requireAction(survivor, id);
    if (entry.cancelled === cancelled) return null;
    if (cancelled && entry.order) refuse("alreadyConfirmed");
    // The player may have confirmed the action just as the GM cancelled it. Resetting the order drops that confirmation.
    await survivor.system.save({ ledger: { [id]: { cancelled, order: 0 } } });
    return {
      notice: noticeText(cancelled ? "cancelled" : "resumed", { name: survivor.name }),
      whisper: entry.audience,
    };
  });
}

export function setTrack(survivor: Survivor, to: number): Promise<void> {
  return correct(survivor, async () => {
    const { track } = survivor.system;
    const value = wholeNumber(to, 0, track.size - 1);
    if (value === survivor.system.state.oblivion) return null;
    await appendEntry(survivor, { kind: "set", value });
    return { notice: noticeText("trackSet", { name: survivor.name, value, size: track.size }) };
  });
}

export function restoreTrait(survivor: Survivor, trait: string): Promise<void> {
  return correct(survivor, async () => {
    const { state } = survivor.system;
    if (!state.forgotten.has(trait)) return null;
    // If a private push took the trait, announcing its return would give that away.
    const [pushId = ""] = [...state.pushes].findLast(([, push]) => push.trait === trait) ?? [];
    const whisper = survivor.system.entry(pushId)?.audience ?? [];
    await appendEntry(survivor, { kind: "restore", trait });
    return {
      notice: noticeText("restored", { name: survivor.name, trait: survivor.items.get(trait)?.name ?? "" }),
      whisper,
    };
  });
}
