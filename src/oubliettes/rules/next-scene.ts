import { linksIn, targetId } from "../../rules/links.ts";

/**
 * Gives the scene to offer next: the first prepared one that the text of the last outcome links to, or else the first
 * of all.
 */
export function sceneToOffer<T extends { id: string | null }>(prepared: readonly T[], outcome: string): T | undefined {
  const linked = linksIn(outcome).flatMap((link) => prepared.find(({ id }) => id === targetId(link)) ?? []);
  return linked[0] ?? prepared[0];
}
