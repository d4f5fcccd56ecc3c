// An action's dice and threats, as its card, the sheet and the overview show them.
import { canPlay } from "../../foundry/data/permissions.ts";
import { localize } from "../../foundry/i18n.ts";
import { knownSurvivor } from "../models/known.ts";
import type { Survivor } from "../models/survivor.ts";
import type { ActionEntry } from "../rules/entries.ts";
import { addOblivion } from "../rules/oblivion.ts";
import { facesOnThreats, isLegalPlacement, pushCost } from "../rules/placement.ts";
import { threatView, type ThreatView } from "./threat-view.ts";

/** The index of the die that this user has picked up, by `heldDieKey`. It shows wherever the action does. */
export const heldDice = new Map<string, number>();

/** A copy of a survivor has the same action ids. */
export const heldDieKey = (survivor: Survivor, actionId: string): string => `${survivor.uuid} ${actionId}`;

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

export const maySeeTrack = (survivor: Survivor): boolean => survivor.testUserPermission(game.user, "OBSERVER");

function costPreview(
  survivor: Survivor,
  { faces, draftPlacement, pushed }: ActionEntry,
): Pick<PlacingView, "cost" | "fillsTrack"> {
  if (!pushed) return { cost: "", fillsTrack: false };
  const cost = pushCost(faces, draftPlacement);
  if (!cost || !maySeeTrack(survivor)) return { cost: localize("Cost.unknown"), fillsTrack: false };
  const { track, state, remembered } = knownSurvivor(survivor);
  const { value: after, filled } = addOblivion(track, cost);
  const sum = { before: track.value, cost, after, size: track.size };
  const hasTraitToGive = !survivor.system.isFinished || remembered.length > state.owed.length;
  const ifFilled = hasTraitToGive ? "Cost.fills" : "Cost.fillsNoTrait";
  return { cost: localize(filled ? ifFilled : "Cost.adds", sum), fillsTrack: filled };
}

/** The entry is one of the known survivor's `pending`. */
export function placingView(survivor: Survivor, entry: ActionEntry): PlacingView {
  const { id, faces, threats, draftPlacement: draft } = entry;
  const canPlace = canPlay(survivor);
  const held = heldDice.get(heldDieKey(survivor, id));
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
      return { ...threatView(text, placedFaces[index], entry.inPart[index]), ...waiting, die, isHeld: die === held };
    }),
    ...costPreview(survivor, entry),
  };
}

/** The traits of which one must be forgotten. */
export interface TraitChoiceView {
  name: string;
  canChoose: boolean;
  /** False while a trait is still to be written, which must come first. */
  isFinished: boolean;
}

export function traitChoiceView(survivor: Survivor): TraitChoiceView {
  const { isFinished } = survivor.system;
  return { name: survivor.name, canChoose: canPlay(survivor), isFinished };
}
