// An action's dice and threats, as its panel and its card show them.
import { isAnimating } from "../../foundry/chat/dice-animation.ts";
import { canPlay } from "../../foundry/data/permissions.ts";
import { localize } from "../../foundry/i18n.ts";
import { knownSurvivor } from "../models/known.ts";
import type { Survivor } from "../models/survivor.ts";
import type { ActionEntry } from "../rules/entries.ts";
import { addOblivion } from "../rules/oblivion.ts";
import { facesOnThreats, isLegalPlacement, nextDie, pushCost, unplacedDice, withForced } from "../rules/placement.ts";
import { threatView, type ThreatView } from "./threat-view.ts";

/** Gives an unconfirmed action's threats, as they turn out with the dice where they are. */
export function placedThreats({ faces, threats, inPart, draftPlacement }: ActionEntry): ThreatView[] {
  const isReady = isLegalPlacement(faces.length, draftPlacement);
  return facesOnThreats(faces, draftPlacement).map((face, index) => ({
    ...threatView(threats[index] ?? "", face, inPart[index]),
    // Until every die is placed, a threat without one may still get one.
    ...(!face && !isReady && { fate: localize("Fate.waiting") }),
  }));
}

export interface PlacingView {
  canPlace: boolean;
  isReady: boolean;
  canTakeBack: boolean;
  isHoldingDie: boolean;
  /** The dice that are on no threat. */
  hand: { die: number; face: number; isHeld: boolean }[];
  threats: (ThreatView & { die: number | null; isHeld: boolean; isNext: boolean })[];
  /** Blank unless the action is a push. */
  cost: string;
  fillsTrack: boolean;
  /** Null until there is a line on what came of it, or this user can write one. */
  outcome: { text: string; canWrite: boolean } | null;
  canConfirm: boolean;
}

export const maySeeTrack = (survivor: Survivor): boolean => survivor.testUserPermission(game.user, "OBSERVER");

function costPreview(
  survivor: Survivor,
  { faces, draftPlacement, pushed }: ActionEntry,
): Pick<PlacingView, "cost" | "fillsTrack"> {
  if (!pushed) return { cost: "", fillsTrack: false };
  const cost = pushCost(faces, draftPlacement);
  if (!isLegalPlacement(faces.length, draftPlacement) || !maySeeTrack(survivor))
    return { cost: localize("Cost.unknown"), fillsTrack: false };
  const { track, state, remembered } = knownSurvivor(survivor);
  const { value: after, filled } = addOblivion(track, cost);
  const sum = { before: track.value, cost, after, size: track.size };
  const hasTraitToGive = !survivor.system.isFinished || remembered.length > state.owed.length;
  const ifFilled = hasTraitToGive ? "Cost.fills" : "Cost.fillsNoTrait";
  return { cost: localize(filled ? ifFilled : "Cost.adds", sum), fillsTrack: filled };
}

/** Dice that are still rolling on the screen are shown blank. */
const whileRolling = (entry: ActionEntry): ActionEntry => ({
  ...entry,
  faces: entry.faces.map(() => 0),
  draftPlacement: entry.threats.map(() => null),
});

/** `picked` is the die that this user has picked up. Without one, the next die is in their hand. */
export function placingView(
  survivor: Survivor,
  action: ActionEntry,
  picked: number | undefined,
  isTyping: boolean,
): PlacingView {
  const isRolling = isAnimating(action.id);
  const entry = isRolling ? whileRolling(action) : action;
  const { faces, order, outcome, draftPlacement: draft } = entry;
  const canPlace = canPlay(survivor) && !order && !isRolling;
  const held = canPlace ? (picked ?? nextDie(faces, draft)) : undefined;
  const isReady = isLegalPlacement(faces.length, draft);
  const canWrite = canPlay(survivor) && (isReady || isTyping);
  const untouched = withForced(
    faces,
    draft.map(() => null),
  );
  return {
    canPlace,
    isReady,
    canTakeBack: canPlace && untouched.includes(null) && draft.some((die) => die !== null),
    isHoldingDie: held !== undefined,
    hand: unplacedDice(faces, draft).map((die) => ({ die, face: faces[die] ?? 0, isHeld: die === held })),
    threats: placedThreats(entry).map((threat, index) => {
      const die = draft[index] ?? null;
      return { ...threat, die, isHeld: die === held, isNext: !isReady && index === draft.indexOf(null) };
    }),
    ...(order ? { cost: "", fillsTrack: false } : costPreview(survivor, entry)),
    outcome: canWrite || outcome ? { text: outcome, canWrite } : null,
    canConfirm: canPlace && isReady,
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
