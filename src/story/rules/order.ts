/** Gives a copy of the list with one entry put at another position. */
export function moveTo<T>(order: readonly T[], entry: T, position: number): T[] {
  return order.filter((other) => other !== entry).toSpliced(Math.max(0, position), 0, entry);
}

/** Gives the ids of a record of positions, in order. Two entries that were added at once are ordered by id. */
export const inOrder = (positions: Readonly<Record<string, number>>): string[] =>
  Object.keys(positions).sort((a, b) => (positions[a] ?? 0) - (positions[b] ?? 0) || (a < b ? -1 : 1));

export const nextPosition = (positions: readonly number[]): number => Math.max(0, ...positions) + 1;

/** Gives the position just before the first of these, or `limit` if that is earlier. */
export const positionBeforeAll = (positions: readonly number[], limit: number): number =>
  Math.min(limit, Math.min(...positions) - 1);
