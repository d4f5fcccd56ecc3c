/** In scenes. */
export const USUAL_CAMPAIGN_LENGTH = { min: 9, max: 14 } as const;
export const MAX_CAMPAIGN_LENGTH = 999;

/** Some goal should get its chance at least this often, in scenes. */
const GOAL_INTERVAL = 3;

export function campaignFails(woundCounts: readonly number[]): boolean {
  return woundCounts.every((count) => count >= 1) && woundCounts.some((count) => count >= 2);
}

/** The fewest wounds with which one failed scene would lose the campaign, or null if none could. */
export function woundsFromFailure(woundCounts: readonly number[]): number | null {
  // A scene wounds each delver once at most, so somebody must be wounded already.
  const worst = Math.max(0, ...woundCounts);
  if (!worst || campaignFails(woundCounts)) return null;
  return woundCounts.filter((count) => !count).length + (worst < 2 ? 1 : 0);
}

export interface GoalProgress {
  /** The number of the scene in which the goal last advanced, or 0. */
  lastAdvanced: number;
  achieved: boolean;
}

/** Whose goal has waited longest (the earlier seat on a tie), and whether a chance at one is overdue. */
export function longestWaiting<T extends GoalProgress>(
  goals: readonly T[],
  scene: number,
): { goal: T; scenes: number; due: boolean } | null {
  const [goal] = goals.filter(({ achieved }) => !achieved).sort((a, b) => a.lastAdvanced - b.lastAdvanced);
  if (!goal) return null;
  const latest = Math.max(...goals.map(({ lastAdvanced }) => lastAdvanced));
  return { goal, scenes: scene - goal.lastAdvanced, due: scene - latest >= GOAL_INTERVAL - 1 };
}
