// Dice and threats, as the card and the sheet both show them.
import { idOf } from "../../foundry/model.ts";
import { canPlay } from "../../foundry/refusals.ts";
import { t } from "../../foundry/words.ts";
import { maySee } from "../../rules/audience.ts";
import type { LedgerEntry, Survivor } from "../models/survivor.ts";
import { canUndo } from "../rules/ledger.ts";
import { addOblivion } from "../rules/oblivion.ts";
import { facesOnThreats, isLegalPlacement, pushCost } from "../rules/placement.ts";
import { inHand } from "./placing-controls.ts";

function costPreview({ system: { track, memory } }: Survivor, { faces, draft }: LedgerEntry): string {
  const cost = pushCost(faces, draft);
  if (!cost) return t("Cost.unknown");
  const { value: after, filled } = addOblivion(track, cost);
  return t(filled && !memory.lost ? "Cost.fills" : "Cost.adds", { before: track.value, cost, after, size: track.size });
}

const seesTrack = (survivor: Survivor): boolean => survivor.testUserPermission(game.user, "OBSERVER");

export function placingView(survivor: Survivor, entry: LedgerEntry): object {
  const { id, faces, threats, draft, pushed } = entry;
  const canPlace = canPlay(survivor) && maySee(entry.audience, game.user);
  const held = inHand.get(id);
  const onThreats = facesOnThreats(faces, draft);
  const isReady = isLegalPlacement(faces.length, draft);
  const dice = faces.map((face, die) => ({ die, face, held: die === held, placed: draft.includes(die) }));
  return {
    id,
    canPlace,
    isReady,
    isHolding: held !== undefined,
    hint: held === undefined ? (isReady ? "ready" : "pick") : "put",
    dice,
    threats: threats.map((text, threat) => {
      const die = draft[threat] ?? null;
      const face = onThreats[threat] ?? 0;
      // Until the dice are down, a bare threat may yet get one.
      return {
        threat,
        text,
        die,
        face,
        held: die === held,
        fate: t(face || isReady ? `Fate.${face}` : "Fate.waiting"),
      };
    }),
    cost: pushed && (seesTrack(survivor) ? costPreview(survivor, entry) : t("Cost.unknown")),
    fills: pushed && seesTrack(survivor) && addOblivion(survivor.system.track, pushCost(faces, draft)).filled,
    canCancel: game.user.isGM,
  };
}

export function recordView(survivor: Survivor, entry: LedgerEntry): object {
  const { memory } = survivor.system;
  const onThreats = facesOnThreats(entry.faces, entry.placement);
  const charge = memory.charges.get(entry.id);
  const line = seesTrack(survivor) ? (charge?.filled ? "Cost.filled" : "Cost.added") : "Cost.paid";
  return {
    id: entry.id,
    threats: entry.threats.map((text, threat) => {
      const face = onThreats[threat] ?? 0;
      return { text, face, fate: t(`Fate.${face}`) };
    }),
    cost: charge && t(line, { before: charge.before, cost: charge.cost, after: charge.after, size: entry.size }),
    forgot: survivor.items.get(charge?.trait ?? "")?.name,
    owed: memory.owed.includes(entry.id) && choiceView(survivor),
    canUndo: game.user.isGM && canUndo(entry, memory),
  };
}

/** The traits from which one must go. */
export const choiceView = (survivor: Survivor): object => ({
  name: survivor.name,
  canChoose: canPlay(survivor),
  traits: survivor.system.remembered.map((trait) => ({ id: idOf(trait), name: trait.name })),
});
