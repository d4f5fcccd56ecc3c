// Placing dice and confirming them. All of it is kept on the survivor, so it outlives a reload and the card itself.
import { isCard } from "../../foundry/card.ts";
import { emit } from "../../foundry/hooks.ts";
import { idOf } from "../../foundry/model.ts";
import { requirePlayable } from "../../foundry/refusals.ts";
import { inTurn } from "../../foundry/writes.ts";
import { maySee } from "../../rules/audience.ts";
import { listOf } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { survivorAt, type LedgerEntry, type Survivor } from "../models/survivor.ts";
import { nextOrder } from "../rules/ledger.ts";
import { addOblivion } from "../rules/oblivion.ts";
import { facesOnThreats, place, placeHighest, placementFault, pushCost, type Placement } from "../rules/placement.ts";
import { forgettable, writeForgetting } from "./forgetting.ts";

export interface Confirmation {
  placement?: Placement;
  forget?: string;
}

export function requireAction(survivor: Survivor, id: string): LedgerEntry {
  requirePlayable(survivor);
  const entry = survivor.system.entry(id);
  return entry?.kind === "action" && maySee(entry.audience, game.user) ? entry : refuse("noSuchAction");
}

/** The survivor and action behind a card that a macro hands us. */
export function actionOn(message: unknown): [Survivor, string] {
  if (!isCard(message, "action")) return refuse("notActionCard");
  return [survivorAt(message.system.survivor) ?? refuse("survivorGone", { name: message.system.name }), idOf(message)];
}

function redraft(survivor: Survivor, id: string, move: (entry: LedgerEntry) => (number | null)[]): Promise<void> {
  return inTurn(survivor.uuid, async () => {
    const entry = requireAction(survivor, id);
    if (survivor.system.pending.includes(entry))
      await survivor.system.save({ ledger: { [id]: { draft: move(entry) } } });
  });
}

/** Puts a die on a threat, or takes it back (null). */
export const placeDie = (survivor: Survivor, id: string, die: number, threat: number | null): Promise<void> =>
  redraft(survivor, id, ({ draft, faces }) => (die in faces ? place(draft, die, threat) : refuse("noSuchDie")));

export const placeHighestDice = (survivor: Survivor, id: string): Promise<void> =>
  redraft(survivor, id, ({ faces, threats }) => placeHighest(faces, threats.length));

/**
 * Settles an action with the placement given, or else the dice as they lie.
 * Confirming again charges nothing, but can name a trait that is still owed.
 */
export function confirmAction(survivor: Survivor, id: string, confirmation: Confirmation = {}): Promise<void> {
  return inTurn(survivor.uuid, async () => {
    const entry = requireAction(survivor, id);
    const { faces, threats, pushed, order } = entry;
    const placement = [...listOf(confirmation.placement ?? (order ? entry.placement : entry.draft), "placement")];
    if (placement.length !== threats.length) refuse("placementLength", { threats: threats.length });
    const fault = placementFault(faces.length, placement);
    if (fault) refuse(fault);
    if (order && placement.join() !== entry.placement.join()) refuse("alreadyConfirmed");
    const { pending, track, entries, memory } = survivor.system;
    if (!order && !pending.includes(entry)) refuse("cancelled");

    const cost = pushed ? pushCost(faces, placement) : 0;
    const { forget } = confirmation;
    const owes = order ? memory.owed.includes(id) : addOblivion(track, cost).filled;
    const trait = forget !== undefined && owes && forgettable(survivor, forget);
    if (!order) {
      const { size, carry } = track;
      await survivor.system.save({ ledger: { [id]: { order: nextOrder(entries), placement, size, carry } } });
      emit("confirm", survivor, { id, threats, faces: facesOnThreats(faces, placement), cost });
    }
    if (trait) await writeForgetting(survivor, trait);
  });
}
