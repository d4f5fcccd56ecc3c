import { sceneToOffer } from "../rules/next-scene.ts";
import type { Campaign } from "./campaign.ts";
import { sceneState } from "./scene-state.ts";
import type { StoryScene } from "./scene.ts";

/** Gives the prepared scene that the GM is offered next, which the outcome of the last one can choose. */
export function nextPreparedScene({ system: { latestStep, preparedSteps } }: Campaign): StoryScene | undefined {
  const outcome = latestStep?.system.status === "ended" ? sceneState(latestStep).result?.outcome : undefined;
  if (!outcome || !latestStep) return preparedSteps[0];
  return sceneToOffer(preparedSteps, latestStep.system.outcomes[outcome], latestStep.system.leadsTo[outcome]);
}
