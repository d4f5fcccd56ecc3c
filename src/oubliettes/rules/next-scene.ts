import { linksIn, targetId } from "../../rules/links.ts";

/** Gives the ids of the scenes that an outcome leads to. In version 0.2.0 a link in its text chose one, so that still counts. */
export const idsLedTo = (outcome: string, leadsTo = ""): string[] =>
  leadsTo ? [leadsTo] : linksIn(outcome).map(targetId);

/** A scene, with the ids of the scenes that its outcomes lead to, and of those that its notes link to. */
export interface Route {
  id: string;
  ledTo: string[];
  linked: string[];
}

/** Whether this is a side scene that the party has gone past: a played scene led to it, and it leads on to a later one. */
export function isPassed({ id, ledTo, linked }: Route, played: readonly Omit<Route, "linked">[]): boolean {
  const branch = played.findLastIndex((scene) => scene.ledTo.includes(id));
  return branch >= 0 && played.slice(branch + 1).some((later) => [...ledTo, ...linked].includes(later.id));
}

/** Gives the scene to offer next: the prepared one that the last outcome leads to, or else the first that is not skipped. */
export function sceneToOffer<T extends { id: string | null }>(
  prepared: readonly T[],
  outcome: string,
  leadsTo = "",
  isSkipped: (scene: T) => boolean = () => false,
): T | undefined {
  const [chosen] = idsLedTo(outcome, leadsTo).flatMap((id) => prepared.find((scene) => scene.id === id) ?? []);
  return chosen ?? prepared.find((scene) => !isSkipped(scene));
}
