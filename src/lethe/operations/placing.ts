// Placing dice and confirming them. All of it is kept on the survivor, so it outlives a reload and the card itself.
import { requirePlayable } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { maySee, type Audience } from "../../rules/audience.ts";
import { listOf } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import type { LedgerEntry, Survivor } from "../models/survivor.ts";
import { nextOrder } from "../rules/ledger.ts";
import { addOblivion } from "../rules/oblivion.ts";
import { facesOnThreats, place, placeHighest, placementError, pushCost, type Placement } from "../rules/placement.ts";
import { requireRemembered, writeForgetting } from "./forgetting.ts";

export interface ConfirmOptions {
  placement?: Placement;
  forget?: string;
}

export function requireAction(survivor: Survivor, id: string): LedgerEntry {
  requirePlayable(survivor);
  const entry = survivor.system.entry(id);
  return entry?.kind === "action" && maySee(entry.audience, game.user) ? entry : refuse("noSuchAction");
}

/** Keeps an action as hidden as its card, which Foundry's own menu can reveal or conceal. */
export async function setActionAudience(survivor: Survivor, id: string, audience: Audience): Promise<void> {
  if (!survivor.isOwner || !survivor.system.entry(id)) return;
  await survivor.system.save({ ledger: { [id]: { audience: [...audience] } } });
}

function updateDraft(survivor: Survivor, id: string, move: (entry: LedgerEntry) => (number | null)[]): Promise<void> {
  return enqueue(survivor.uuid, async () => {
    const entry = requireAction(survivor, id);
    if (survivor.system.pending.includes(entry))
      await survivor.system.save({ ledger: { [id]: { draft: move(entry) } } });
  });
}

/** Puts a die on a threat, or takes it back (null). */
export const placeDie = (survivor: Survivor, id: string, die: number, threat: number | null): Promise<void> =>
  updateDraft(survivor, id, ({ draft, faces }) => (die in faces ? place(draft, die, threat) : refuse("noSuchDie")));

export const placeHighestDice = (survivor: Survivor, id: string): Promise<void> =>
  updateDraft(survivor, id, ({ faces, threats }) => placeHighest(faces, threats.length));

/**
 * Confirms an action with the placement given, or else with the dice where the player has put them.
 * Confirming again pushes nothing, but can name a trait that is still owed.
 */
export function confirmAction(survivor: Survivor, id: string, options: ConfirmOptions = {}): Promise<void> {
  return enqueue(survivor.uuid, async () => {
    const entry = requireAction(survivor, id);
    const { faces, threats, pushed, order } = entry;
    const placement = [...listOf(options.placement ?? (order ? entry.placement : entry.draft), "placement")];
    if (placement.length !== threats.length) refuse("placementLength", { threats: threats.length });
    const error = placementError(faces.length, placement);
    if (error) refuse(error);
    if (order && placement.join() !== entry.placement.join()) refuse("alreadyConfirmed");
    const { pending, track, entries, state } = survivor.system;
    if (!order && !pending.includes(entry)) refuse("cancelled");

    const cost = pushed ? pushCost(faces, placement) : 0;
    const { forget } = options;
    const owes = order ? state.owed.includes(id) : addOblivion(track, cost).filled;
    const trait = forget !== undefined && owes && requireRemembered(survivor, forget);
    if (!order) {
      const { size, carry } = track;
      await survivor.system.save({ ledger: { [id]: { order: nextOrder(entries), placement, size, carry } } });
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
