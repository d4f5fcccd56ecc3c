import { sceneResult, type Outcome } from "../rules/outcome.ts";
import { tally, type Tally } from "../rules/tally.ts";
import { sceneState } from "./scene-state.ts";
import { activeCampaign } from "./world.ts";

export type SceneStatus = Omit<Tally, "left"> & { outcome: Outcome | null };

/** Gives the count of the open scene, as this user may see it. */
export function sceneStatus(): SceneStatus | null {
  const scene = activeCampaign()?.system.openScene;
  if (!scene) return null;
  const state = sceneState(scene);
  const { players, actions, successes, hidden } = tally(state.actions, state.tallyOptions, game.user);
  return { players, actions, successes, hidden, outcome: state.result && sceneResult(players, successes).outcome };
}
