import { sceneToOffer } from "../rules/next-scene.ts";
import type { Campaign } from "./campaign.ts";
import { sceneState } from "./scene-state.ts";
import type { StoryScene } from "./scene.ts";

/** Gives the prepared scene that the GM is offered next, which the outcome of the last one can choose. */
export function nextPreparedScene({ system: { latestScene, preparedScenes } }: Campaign): StoryScene | undefined {
  const outcome = latestScene?.system.status === "ended" ? sceneState(latestScene).result?.outcome : undefined;
  return sceneToOffer(preparedScenes, outcome && latestScene ? latestScene.system.outcomes[outcome] : "");
}
