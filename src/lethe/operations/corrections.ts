// The GM's corrections. Each leaves a line in chat.
import { hasValue, saveAndAnnounce } from "../../foundry/chat/announcements.ts";
import { noticeMessage, noticeText, type NewMessage, type NoticeText } from "../../foundry/chat/post.ts";
import { versionOf } from "../../foundry/data/documents.ts";
import { requireGM, requirePlayable } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import type { Audience } from "../../rules/audience.ts";
import { wholeNumber } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { actionAudience } from "../models/audience.ts";
import type { Survivor } from "../models/survivor.ts";
import { canUndo, undoableTaking } from "../rules/ledger.ts";
import { appendEntry, nextEntryId, traitWords } from "./entries.ts";
import { requireAction } from "./placing.ts";

function correct(survivor: Survivor, correction: () => Promise<void>): Promise<void> {
  return enqueue(survivor.uuid, async () => {
    requireGM();
    requirePlayable(survivor);
    await correction();
  });
}

/** Two GMs who make the same correction at once start from the same version of the survivor, and so leave one line. */
function notice(survivor: Survivor, text: NoticeText, entryId: string, whisper?: Audience): NewMessage {
  const event = [...versionOf(survivor), entryId, ...Object.values(text.data)];
  return noticeMessage("lethe", text, event, whisper);
}

/** Takes back a confirmation, so that the same dice can be placed again. The oblivion and the trait are returned. */
export function undoAction(survivor: Survivor, id: string): Promise<void> {
  return correct(survivor, async () => {
    const action = requireAction(survivor, id);
    if (!action.order) refuse("notConfirmed");
    if (!canUndo(action, survivor.system.state)) refuse("notLatest");
    await saveAndAnnounce(
      () => survivor.system.save({ ledger: { [id]: { order: 0, draftPlacement: action.placement } } }),
      hasValue(survivor, `ledger.${id}.order`, 0),
      notice(survivor, noticeText("undone", { name: survivor.name }), id, actionAudience(survivor, action)),
    );
  });
}

/** Cancels an action that is not confirmed, or brings it back. */
export function cancelAction(survivor: Survivor, id: string, cancelled: boolean): Promise<void> {
  return correct(survivor, async () => {
    const action = requireAction(survivor, id);
    if (action.cancelled === cancelled) return;
    if (cancelled && action.order) refuse("alreadyConfirmed");
    const text = noticeText(cancelled ? "cancelled" : "resumed", { name: survivor.name });
    await saveAndAnnounce(
      // The player may have confirmed the action just as the GM cancelled it. Resetting the order drops that
      // confirmation.
      () => survivor.system.save({ ledger: { [id]: { cancelled, order: 0 } } }),
      hasValue(survivor, `ledger.${id}.cancelled`, cancelled),
      notice(survivor, text, id, actionAudience(survivor, action)),
    );
  });
}

/** Takes back a Shadow's taking of a trait, so that the story does not tell it. */
export function undoTaking(survivor: Survivor, id: string): Promise<void> {
  return correct(survivor, async () => {
    if (survivor.system.ledger[id]?.cancelled) return;
    const taking = undoableTaking(survivor.system.state);
    if (taking?.id !== id) return refuse("takingNotLatest");
    await saveAndAnnounce(
      () => survivor.system.save({ ledger: { [id]: { cancelled: true } } }),
      hasValue(survivor, `ledger.${id}.cancelled`, true),
      notice(survivor, noticeText("takingUndone", { name: survivor.name, trait: taking.traitName }), id),
    );
  });
}

export function setTrack(survivor: Survivor, to: number): Promise<void> {
  return correct(survivor, async () => {
    const { name } = survivor;
    const { track, state } = survivor.system;
    // The track reads as full until the trait is chosen, whatever it is set to.
    if (state.owed.length) refuse("trackFull", { name });
    const oblivion = wholeNumber(to, 0, track.size - 1);
    if (oblivion === state.oblivion) return;
    const id = nextEntryId(survivor, "set");
    const text = noticeText("trackSet", { name, value: oblivion, size: track.size });
    await appendEntry(survivor, id, { kind: "set", oblivion }, notice(survivor, text, id));
  });
}

export function restoreTrait(survivor: Survivor, traitId: string): Promise<void> {
  return correct(survivor, async () => {
    const forgetting = survivor.system.state.forgotten.get(traitId);
    if (!forgetting) return;
    const id = nextEntryId(survivor, "restore", forgetting.entry.id);
    const trait = survivor.items.get(traitId)?.name ?? forgetting.entry.traitName;
    const text = noticeText("restored", { name: survivor.name, trait });
    await appendEntry(
      survivor,
      id,
      { kind: "restore", traitId, ...traitWords(survivor, trait) },
      // If a private push took the trait, announcing its return would give that away.
      notice(survivor, text, id, forgetting.push ? actionAudience(survivor, forgetting.push) : []),
    );
  });
}
