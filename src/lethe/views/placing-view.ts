// An action's dice and threats, as its card, the sheet and the overview show them.
import { idAndName } from "../../foundry/data/documents.ts";
import { canPlay } from "../../foundry/data/permissions.ts";
import { localize } from "../../foundry/i18n.ts";
import { maySee } from "../../rules/audience.ts";
import type { Named } from "../../rules/input.ts";
import type { LedgerEntry, Survivor } from "../models/survivor.ts";
import { canUndo } from "../rules/ledger.ts";
import { addOblivion } from "../rules/oblivion.ts";
import { facesOnThreats, isLegalPlacement, pushCost } from "../rules/placement.ts";

/** The index of the die that this user has picked up, by action id. It shows wherever the action does. */
export const heldDice = new Map<string, number>();

const FATES = ["Fate.0", "Fate.1", "Fate.2", "Fate.3", "Fate.4", "Fate.5", "Fate.6"] as const;

interface ThreatView {
  text: string;
  /** The face of the die on it, or 0. */
  face: number;
  /** How the threat turns out. */
  fate: string;
}

const threatView = (text: string, face = 0): ThreatView => ({ text, face, fate: localize(FATES[face] ?? "Fate.0") });

export interface PlacingView {
  id: string;
  canPlace: boolean;
  canCancel: boolean;
  isReady: boolean;
  isHoldingDie: boolean;
  hint: "pick" | "put" | "ready" | "watch";
  dice: { face: number; isHeld: boolean; isPlaced: boolean }[];
  threats: (ThreatView & { die: number | null; isHeld: boolean })[];
  /** Blank unless the action is a push. */
  cost: string;
  fillsTrack: boolean;
}

const maySeeTrack = (survivor: Survivor): boolean => survivor.testUserPermission(game.user, "OBSERVER");

function costPreview(
  survivor: Survivor,
  { faces, draft, pushed }: LedgerEntry,
): Pick<PlacingView, "cost" | "fillsTrack"> {
  if (!pushed) return { cost: "", fillsTrack: false };
  const cost = pushCost(faces, draft);
  if (!cost || !maySeeTrack(survivor)) return { cost: localize("Cost.unknown"), fillsTrack: false };
  const { track, state } = survivor.system;
  const { value: after, filled } = addOblivion(track, cost);
  const sum = { before: track.value, cost, after, size: track.size };
  return { cost: localize(filled && !state.lost ? "Cost.fills" : "Cost.adds", sum), fillsTrack: filled };
}

export function placingView(survivor: Survivor, entry: LedgerEntry): PlacingView {
  const { id, faces, threats, draft } = entry;
  const canPlace = canPlay(survivor) && maySee(entry.audience, game.user);
  const held = heldDice.get(id);
  const placedFaces = facesOnThreats(faces, draft);
  const isReady = isLegalPlacement(faces.length, draft);
  const nextStep = isReady ? "ready" : "pick";
  return {
    id,
    canPlace,
    canCancel: game.user.isGM,
    isReady,
    isHoldingDie: held !== undefined,
    hint: canPlace ? (held === undefined ? nextStep : "put") : "watch",
    dice: faces.map((face, die) => ({ face, isHeld: die === held, isPlaced: draft.includes(die) })),
    threats: threats.map((text, index) => {
      const die = draft[index] ?? null;
      // Until every die is placed, a threat without one may still get one.
      const waiting = !placedFaces[index] && !isReady && { fate: localize("Fate.waiting") };
      return { ...threatView(text, placedFaces[index]), ...waiting, die, isHeld: die === held };
    }),
    ...costPreview(survivor, entry),
  };
}

export interface ConfirmedActionView {
  id: string;
  threats: ThreatView[];
  cost: string;
  forgottenTrait: string;
  traitChoice: TraitChoiceView | null;
  canUndo: boolean;
}

export function confirmedActionView(survivor: Survivor, entry: LedgerEntry): ConfirmedActionView {
  const { state } = survivor.system;
  const placedFaces = facesOnThreats(entry.faces, entry.placement);
  const push = state.pushes.get(entry.id);
  const costKey = maySeeTrack(survivor) ? (push?.filled ? "Cost.filled" : "Cost.added") : "Cost.paid";
  return {
    id: entry.id,
    threats: entry.threats.map((text, index) => threatView(text, placedFaces[index])),
    cost: push ? localize(costKey, { before: push.before, cost: push.cost, after: push.after, size: entry.size }) : "",
    forgottenTrait: survivor.items.get(push?.trait ?? "")?.name ?? "",
    traitChoice: state.owed.includes(entry.id) ? traitChoiceView(survivor) : null,
    canUndo: game.user.isGM && canUndo(entry, state),
  };
}

/** The traits of which one must be forgotten. */
export interface TraitChoiceView {
  name: string;
  canChoose: boolean;
  traits: Named[];
}

export function traitChoiceView(survivor: Survivor): TraitChoiceView {
  return { name: survivor.name, canChoose: canPlay(survivor), traits: survivor.system.remembered.map(idAndName) };
}
