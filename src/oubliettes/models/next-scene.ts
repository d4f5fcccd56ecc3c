import { sceneToOffer } from "../rules/next-scene.ts";
import type { Campaign } from "./campaign.ts";
import { sceneState } from "./scene-state.ts";
import type { StoryScene } from "./scene.ts";

/** An improvised scene leaves the offer as it was, unless the GM has said where it leads. */
const decidesNext = ({ system: { improvised, leadsTo } }: StoryScene): boolean =>
  !improvised || Object.values(leadsTo).some(Boolean);

/** Gives the prepared scene that the GM is offered next, which the outcome of the last one can choose. */
export function nextPreparedScene({ system: { playedSteps, preparedSteps } }: Campaign): StoryScene | undefined {
  const last = playedSteps.findLast(decidesNext);
  const outcome = last?.system.status === "ended" ? sceneState(last).result?.outcome : undefined;
  if (!outcome || !last) return preparedSteps[0];
  return sceneToOffer(preparedSteps, last.system.outcomes[outcome], last.system.leadsTo[outcome]);
}
