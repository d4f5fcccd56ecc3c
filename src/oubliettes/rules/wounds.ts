import { byTime, derivedId, type Timed } from "../../rules/records.ts";
import { isCounted, type JudgedAction } from "./tally.ts";

export interface Wound {
  /** The id of the bonus that it puts out of use. It is blank for a scar. */
  bonus: string;
  healed: boolean;
  /** The id of the roll that shed this scar. */
  clearedBy: string;
}

export const isOpen = (wound: Wound): boolean => !wound.healed && !wound.clearedBy;

export const isScar = (wound: Pick<Wound, "bonus">): boolean => !wound.bonus;

export function isSuspended(bonus: string, wounds: readonly Wound[]): boolean {
  return wounds.some((wound) => isOpen(wound) && wound.bonus === bonus);
}

/** Counts the open wounds that bring the campaign closer to being lost. */
export function woundCount(openWounds: readonly Pick<Wound, "bonus">[], scarsAreWounds: boolean): number {
  return openWounds.filter((wound) => scarsAreWounds || !isScar(wound)).length;
}

/**
 * Gives what a scar's `clearedBy` should be after one scene's actions. A hidden roll sheds no scar, since that would
 * give its result away. If the scar was shed by a roll outside these actions, that stands.
 */
export function scarClearedBy(scar: string, clearedBy: string, actions: readonly JudgedAction[]): string {
  if (clearedBy && !actions.some((action) => action.id === clearedBy)) return clearedBy;
  const sheds = (action: JudgedAction): boolean =>
    isCounted(action) && action.success && !action.audience.length && action.scars.includes(scar);
  return actions.find(sheds)?.id ?? "";
}

/** A delver who was in a failed scene, and so may bear one of its wounds. */
export interface Candidate {
  id: string;
  /** Whether they have already chosen the form of their wound from this scene. */
  hasWound: boolean;
  /** When the GM chose them, by name or by lots, and when they volunteered. Each is 0 if it has not happened. */
  chosenAt: number;
  volunteeredAt: number;
  isSpared: boolean;
}

/**
 * Decides who bears a scene's wounds. The GM and the players write their claims to different documents, perhaps at the
 * same moment, so there can be more claims than wounds. Every client then puts them in the same order:
 *
 * 1. delvers who already have the wound, who keep it even if that makes one too many;
 * 2. delvers whom the GM chose, earliest first;
 * 3. volunteers, earliest first.
 *
 * The claims of a delver whom the GM spared are ignored.
 */
export function woundBearers(wounds: number, candidates: readonly Candidate[]): string[] {
  const wounded = candidates.filter((candidate) => candidate.hasWound).map(({ id }) => id);
  const claimants = (claim: "chosenAt" | "volunteeredAt"): string[] =>
    candidates
      .filter((candidate) => candidate[claim] && !candidate.isSpared)
      .map((candidate): Timed => ({ id: candidate.id, time: candidate[claim] }))
      .sort(byTime)
      .map(({ id }) => id);
  const inOrder = new Set([...wounded, ...claimants("chosenAt"), ...claimants("volunteeredAt")]);
  return [...inOrder].slice(0, Math.max(wounds, wounded.length));
}

/**
 * Draws a delver for each wound that has no bearer. Spared delvers are drawn only if nobody else is left. The seed
 * decides the draw, so two GMs who draw at once get the same delvers.
 */
export function drawLots(wounds: number, candidates: readonly Candidate[], seed: string): string[] {
  const bearers = woundBearers(wounds, candidates);
  const lot = ({ id }: Candidate): string => derivedId(id, seed);
  return candidates
    .filter(({ id }) => !bearers.includes(id))
    .sort((a, b) => Number(a.isSpared) - Number(b.isSpared) || (lot(a) < lot(b) ? -1 : 1))
    .slice(0, Math.max(0, wounds - bearers.length))
    .map(({ id }) => id);
}
