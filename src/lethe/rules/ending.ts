/** A survivor as they were when the journey ended. */
export interface FinalSurvivor {
  name: string;
  isLost: boolean;
  /** What they still remembered. */
  traits: { name: string; memory: string }[];
}

/** Those who are left come first, and otherwise the party keeps its order. */
export const leftBeforeLost = (party: readonly FinalSurvivor[]): FinalSurvivor[] =>
  party.toSorted((a, b) => Number(a.isLost) - Number(b.isLost));
