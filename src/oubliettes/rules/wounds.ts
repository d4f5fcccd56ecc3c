import { byTime, derivedId, type Timed } from "../../rules/records.ts";
import { isCounted, type Judged } from "./tally.ts";

export interface Wound {
  /** The id of the bonus it suspends; blank for a scar. */
  bonus: string;
  healed: boolean;
  /** The id of the roll that shed this scar. */
  clearedBy: string;
}

export const isOpen = (wound: Wound): boolean => !wound.healed && !wound.clearedBy;

export const isScar = (wound: Wound): boolean => !wound.bonus;

export function isSuspended(bonus: string, wounds: readonly Wound[]): boolean {
  return wounds.some((wound) => isOpen(wound) && wound.bonus === bonus);
}

export function woundCount(wounds: readonly Wound[], scarsAreWounds: boolean): number {
  return wounds.filter((wound) => isOpen(wound) && (scarsAreWounds || !isScar(wound))).length;
}

/** What a scar's `clearedBy` should be, given the actions of one scene. A roll from outside them stands. */
export function scarClearedBy(scar: string, clearedBy: string, actions: readonly Judged[]): string {
  if (clearedBy && !actions.some((action) => action.id === clearedBy)) return clearedBy;
  const clears = (action: Judged): boolean =>
    isCounted(action) && action.success && !action.audience.length && action.scars.includes(scar);
  return actions.find(clears)?.id ?? "";
}

/** How a participant in a failed scene stands toward its wounds. Times are 0 when it has not happened. */
export interface Candidate {
  id: string;
  taken: boolean;
  named: number;
  volunteered: number;
  spared: boolean;
}

/** Who bears the wounds: those who have taken one, then those the GM named, then volunteers in order. */
export function woundBearers(wounds: number, candidates: readonly Candidate[]): string[] {
  const taken = candidates.filter((candidate) => candidate.taken).map(({ id }) => id);
  const queue = (claim: "named" | "volunteered"): string[] =>
    candidates
      .filter((candidate) => candidate[claim] && !candidate.spared)
      .map((candidate): Timed => ({ id: candidate.id, time: candidate[claim] }))
      .sort(byTime)
      .map(({ id }) => id);
  const inLine = new Set([...taken, ...queue("named"), ...queue("volunteered")]);
  return [...inLine].slice(0, Math.max(wounds, taken.length));
}

/** Fills the wounds still free. The seed fixes the draw, so two GMs draw the same lots. The spared come last. */
export function drawLots(wounds: number, candidates: readonly Candidate[], seed: string): string[] {
  const bearers = woundBearers(wounds, candidates);
  return candidates
    .filter(({ id }) => !bearers.includes(id))
    .map(({ id, spared }) => ({ delver: id, id: derivedId(id, seed), time: +spared }))
    .sort(byTime)
    .slice(0, Math.max(0, wounds - bearers.length))
    .map(({ delver }) => delver);
}
