// Placing dice and confirming them. All of it is kept on the survivor, so it outlives a reload and the card itself.
import { findMessages } from "../../foundry/chat/message-index.ts";
import { requirePlayable } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { updateDocument } from "../../foundry/data/writes.ts";
import type { Audience } from "../../rules/audience.ts";
import { listOf, optionalLine } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { currentOpeningOrder, knownSurvivor } from "../models/known.ts";
import type { Survivor } from "../models/survivor.ts";
import type { ActionEntry } from "../rules/entries.ts";
import { nextOrder } from "../rules/ledger.ts";
import { addOblivion } from "../rules/oblivion.ts";
import { facesOnThreats, nextDie, place, placementError, pushCost, type Placement } from "../rules/placement.ts";
import { requireForgettable, writeForgetting } from "./forgetting.ts";

export interface ConfirmOptions {
  placement?: Placement;
  forget?: string;
}

export function requireAction(survivor: Survivor, id: string): ActionEntry {
  requirePlayable(survivor);
  return knownSurvivor(survivor).actions.find((action) => action.id === id) ?? refuse("noSuchAction");
}

/**
 * Keeps an action, and the forgetting that it cost, as hidden as its card, which Foundry's own menu can reveal or
 * conceal.
 */
export function setActionAudience(survivor: Survivor, id: string, audience: Audience): Promise<void> {
  return enqueue(survivor.uuid, async () => {
    if (!survivor.isOwner || !(id in survivor.system.ledger)) return;
    await survivor.system.save({ ledger: { [id]: { audience: [...audience] } } });
    const cost = Object.values(survivor.system.log.events).filter(({ pushId }) => pushId === id);
    for (const card of cost.flatMap(({ entryId }) => findMessages(entryId)))
      if (card.isOwner) await updateDocument(card, { whisper: [...audience] });
  });
}

function updateDraft(survivor: Survivor, id: string, move: (entry: ActionEntry) => (number | null)[]): Promise<void> {
  return enqueue(survivor.uuid, async () => {
    const entry = requireAction(survivor, id);
    if (survivor.system.pending.includes(entry))
      await survivor.system.save({ ledger: { [id]: { draftPlacement: move(entry) } } });
  });
}

/**
 * Puts a die on a threat, or takes it back (null). Without a die, the next one is meant. That is read in the queue, so
 * quick clicks place one die after another.
 */
export const placeDie = (survivor: Survivor, id: string, threat: number | null, die?: number): Promise<void> =>
  updateDraft(survivor, id, ({ draftPlacement, faces }) => {
    const moved = die ?? nextDie(faces, draftPlacement);
    if (moved === undefined) return draftPlacement;
    return moved in faces ? place(draftPlacement, moved, threat) : refuse("noSuchDie");
  });

export const takeBackDice = (survivor: Survivor, id: string): Promise<void> =>
  updateDraft(survivor, id, ({ threats }) => threats.map(() => null));

/** Saves what was attempted, or what came of it. Either can be written after the action has been confirmed. */
export function writeLine(survivor: Survivor, id: string, field: "attempt" | "outcome", line: string): Promise<void> {
  return enqueue(survivor.uuid, async () => {
    requireAction(survivor, id);
    await survivor.system.save({ ledger: { [id]: { [field]: optionalLine(line) } } });
  });
}

/**
 * Confirms an action with the placement given, or else with the dice where the player has put them.
 * Confirming again pushes nothing, but can name a trait that is still owed.
 */
export function confirmAction(survivor: Survivor, id: string, options: ConfirmOptions = {}): Promise<void> {
  return enqueue(survivor.uuid, async () => {
    const entry = requireAction(survivor, id);
    const { faces, threats, pushed, order } = entry;
    const placement = [...listOf(options.placement ?? (order ? entry.placement : entry.draftPlacement), "placement")];
    if (placement.length !== threats.length) refuse("placementLength", { threats: threats.length });
    const error = placementError(faces.length, placement);
    if (error) refuse(error);
    if (order && placement.join() !== entry.placement.join()) refuse("alreadyConfirmed");
    const { pending, track, entries, state } = survivor.system;
    if (!order && !pending.includes(entry)) refuse("cancelled");

    const cost = pushed ? pushCost(faces, placement) : 0;
    const { forget } = options;
    const owes = order ? state.owed.includes(entry) : addOblivion(track, cost).filled;
    const trait = forget !== undefined && owes && requireForgettable(survivor, forget);
    if (!order) {
      const { size, carry } = track;
      await survivor.system.save({
        ledger: {
          [id]: { order: nextOrder(entries), placement, trackSize: size, carry, hiddenDuring: currentOpeningOrder() },
        },
      });
      Hooks.callAll("oubliettes-lethe.confirm", survivor, {
        id,
        threats,
        faces: facesOnThreats(faces, placement),
        cost,
      });
    }
    if (trait) await writeForgetting(survivor, trait);
  });
}
