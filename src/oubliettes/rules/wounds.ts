import { byTime, derivedId, type Timed } from "../../rules/records.ts";
import { isCounted, type JudgedAction } from "./tally.ts";

export interface Wound {
  /** The id of the bonus that it puts out of use. It is blank for a scar. */
  bonus: string;
  healed: boolean;
  /** The id of the roll that shed this scar. For a roll in a recent scene it is not saved yet: see `shedBy`. */
  clearedBy: string;
}

export const isScar = (wound: Pick<Wound, "bonus">): boolean => !wound.bonus;

/** Whether an open wound brings the campaign closer to being lost. */
export const countsAsWound = (wound: Pick<Wound, "bonus">, scarsAreWounds: boolean): boolean =>
  scarsAreWounds || !isScar(wound);

/**
 * Gives what a scar's `clearedBy` should be after one scene's actions. A hidden roll sheds no scar, since that would
 * give its result away. One made between scenes sheds it without being counted. If the scar was shed by a roll outside
 * these actions, that stands.
 */
export function scarClearedBy(scar: string, clearedBy: string, actions: readonly JudgedAction[]): string {
  if (clearedBy && !actions.some((action) => action.id === clearedBy)) return clearedBy;
  const sheds = (action: JudgedAction): boolean =>
    (isCounted(action) || (action.afterEnd && action.countStatus === "late")) &&
    action.success &&
    !action.audience.length &&
    action.scars.includes(scar);
  return actions.find(sheds)?.id ?? "";
}

/** A delver who was in a failed scene, and so may bear one of its wounds. */
export interface Candidate {
  id: string;
  /** Whether they have already chosen the form of their wound from this scene. */
  hasWound: boolean;
  /**
   * When the GM chose them (by name or by lots), when they volunteered, and when the GM spared them. Each is 0 if it
   * has not happened. They are places in the scene's own sequence, since users' clocks cannot be compared.
   */
  chosenOrder: number;
  volunteeredOrder: number;
  sparedOrder: number;
}

/**
 * Decides who bears a scene's wounds. The GM and the players write their claims to different documents, perhaps at the
 * same moment, so there can be more claims than wounds. Every client then puts them in the same order:
 *
 * 1. delvers who already have the wound, who keep it even if that makes one too many;
 * 2. delvers whom the GM chose, earliest first;
 * 3. volunteers, earliest first.
 *
 * A claim that was made before the GM spared that delver is ignored.
 */
export function woundBearers(wounds: number, candidates: readonly Candidate[]): string[] {
  const wounded = candidates.filter((candidate) => candidate.hasWound).map(({ id }) => id);
  const claimants = (claim: "chosenOrder" | "volunteeredOrder"): string[] =>
    candidates
      .filter((candidate) => candidate[claim] > candidate.sparedOrder)
      .map((candidate): Timed => ({ id: candidate.id, time: candidate[claim] }))
      .sort(byTime)
      .map(({ id }) => id);
  const inOrder = new Set([...wounded, ...claimants("chosenOrder"), ...claimants("volunteeredOrder")]);
  return [...inOrder].slice(0, Math.max(wounds, wounded.length));
}

/** Gives the delvers who have a claim, but bear no wound because others came first. */
export function surplusClaimants(wounds: number, candidates: readonly Candidate[]): string[] {
  return woundBearers(Infinity, candidates).slice(woundBearers(wounds, candidates).length);
}

/** Gives the next place in the order of claims. Two users who act at once get the same, and their ids then decide. */
export const nextClaimOrder = (candidates: readonly Candidate[], releasedOrder: number): number =>
  Math.max(releasedOrder, ...candidates.flatMap((one) => [one.chosenOrder, one.volunteeredOrder, one.sparedOrder])) + 1;

/**
 * Draws a delver for each wound that has no bearer. Spared delvers are drawn only if nobody else is left. The seed
 * decides the draw, so two GMs who draw at once get the same delvers.
 */
export function drawLots(wounds: number, candidates: readonly Candidate[], seed: string): string[] {
  const bearers = woundBearers(wounds, candidates);
  const lot = ({ id }: Candidate): string => derivedId(id, seed);
  return candidates
    .filter(({ id }) => !bearers.includes(id))
    .sort((a, b) => Number(a.sparedOrder > 0) - Number(b.sparedOrder > 0) || (lot(a) < lot(b) ? -1 : 1))
    .slice(0, Math.max(0, wounds - bearers.length))
    .map(({ id }) => id);
}
