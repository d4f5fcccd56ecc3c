import { CHANCE, type Mode } from "./trial.ts";

export const OUTCOMES = ["failure", "draw", "win", "bigWin"] as const;

export type Outcome = (typeof OUTCOMES)[number];

export interface SceneResult {
  outcome: Outcome;
  wounds: number;
}

/** The fewest successes that reach each outcome. */
export function thresholds(players: number): Record<Outcome, number> {
  return { failure: 0, draw: players, win: 2 * players, bigWin: Math.ceil(2.5 * players) };
}

export function sceneResult(players: number, successes: number): SceneResult {
  const needed = thresholds(players);
  const outcome = OUTCOMES.findLast((step) => successes >= needed[step]) ?? "failure";
  return { outcome, wounds: Math.max(0, players - successes) };
}

/** The next outcome up, and how many more successes it takes. */
export function nextOutcome(players: number, successes: number): { outcome: Outcome; more: number } | null {
  const needed = thresholds(players);
  const outcome = OUTCOMES.find((step) => successes < needed[step]);
  return outcome ? { outcome, more: needed[outcome] - successes } : null;
}

export function sceneOdds(players: number, successes: number, remaining: readonly Mode[]): Record<Outcome, number> {
  // spread[k] is the chance of exactly k more successes.
  let spread = [1];
  for (const mode of remaining) {
    const before = spread;
    spread = [...before, 0].map((chance, k) => chance * (1 - CHANCE[mode]) + (before[k - 1] ?? 0) * CHANCE[mode]);
  }
  const odds = { failure: 0, draw: 0, win: 0, bigWin: 0 };
  spread.forEach((chance, k) => (odds[sceneResult(players, successes + k).outcome] += chance));
  return odds;
}
