import type { ActionEntry, PlaceInStory } from "./entries.ts";
import { facesOnThreats, pushCost } from "./placement.ts";

export interface ThreatResult {
  text: string;
  /** The face of the die on it, or 0. */
  face: number;
  inPart: string;
}

/** A confirmed action and what came of it, in the words of the time. */
export interface Attempt extends PlaceInStory {
  survivorName: string;
  attempt: string;
  threats: ThreatResult[];
  /** The traits in use, and the line on what came of it. A log from an earlier release has neither. */
  traitNames?: string[];
  outcome?: string;
  /** The oblivion paid. It is 0 without a push. */
  cost: number;
}

export function attemptOf(action: ActionEntry): Attempt {
  const { run, position, survivorName, attempt, traitNames, faces, placement, inPart, outcome } = action;
  const placed = facesOnThreats(faces, placement);
  const threats = action.threats.map((text, index) => ({
    text,
    face: placed[index] ?? 0,
    inPart: inPart[index] ?? "",
  }));
  const cost = action.pushed ? pushCost(faces, placement) : 0;
  return { run, position, survivorName, attempt, traitNames, threats, outcome, cost };
}
