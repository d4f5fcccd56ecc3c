import { linksIn, targetId } from "../../rules/links.ts";

/**
 * Gives the scene to offer next: the prepared one that the last outcome leads to, or else the first of all. Version
 * 0.2.0 had no `leadsTo`, and a link in the outcome's text chose the scene, so that still counts.
 */
export function sceneToOffer<T extends { id: string | null }>(
  prepared: readonly T[],
  outcome: string,
  leadsTo = "",
): T | undefined {
  const ids = leadsTo ? [leadsTo] : linksIn(outcome).map(targetId);
  return ids.flatMap((id) => prepared.find((scene) => scene.id === id) ?? [])[0] ?? prepared[0];
}
