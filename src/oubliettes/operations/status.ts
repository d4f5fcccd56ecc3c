import { activeCampaign } from "../models/campaign.ts";
import { playOf } from "../models/play.ts";
import { sceneResult, type Outcome } from "../rules/outcome.ts";
import { tally, type Tally } from "../rules/tally.ts";

export type SceneStatus = Omit<Tally, "left"> & { outcome: Outcome | null };

/** The open scene, as this user may see it. */
export function sceneStatus(): SceneStatus | null {
  const scene = activeCampaign()?.system.open;
  if (!scene) return null;
  const { actions: all, table, result } = playOf(scene);
  const { players, actions, successes, hidden } = tally(all, table, game.user);
  return { players, actions, successes, hidden, outcome: result && sceneResult(players, successes).outcome };
}
