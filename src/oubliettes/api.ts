// What macros find at `game.system.api.oubliettes`. They use the same operations as the sheets and cards.
import { localizeErrors } from "../foundry/refusals.ts";
import { checkOptions } from "../rules/input.ts";
import { sceneState } from "./models/scene-state.ts";
import { activeCampaign } from "./models/world.ts";
import { createDelver, type NewDelver } from "./operations/creation.ts";
import { endScene } from "./operations/endings.ts";
import { startScene, type NewScene } from "./operations/scenes.ts";
import { rollTrial, type TrialOptions } from "./operations/trials.ts";
import { campaignFails } from "./rules/campaign.ts";
import { sceneOdds, sceneResult, type Outcome } from "./rules/outcome.ts";
import { tally, type Tally } from "./rules/tally.ts";
import { trialSucceeds } from "./rules/trial.ts";

type SceneStatus = Omit<Tally, "left"> & { outcome: Outcome | null };

/** Gives the count of the open scene, as this user may see it. */
function sceneStatus(): SceneStatus | null {
  const scene = activeCampaign()?.system.openScene;
  if (!scene) return null;
  const state = sceneState(scene);
  const { players, actions, successes, hidden } = tally(state.actions, state.tallyOptions, game.user);
  return { players, actions, successes, hidden, outcome: state.result && sceneResult(players, successes).outcome };
}

export const api = {
  createDelver: localizeErrors((delver?: NewDelver) =>
    createDelver(checkOptions(delver, ["name", "description", "goodAt", "badAt", "thing", "goal"])),
  ),
  rollTrial: localizeErrors((delver: unknown, options?: TrialOptions) =>
    rollTrial(delver, checkOptions(options, ["using", "edge", "hindrance", "attempt"])),
  ),
  startScene: localizeErrors((scene?: NewScene) => startScene(checkOptions(scene, ["name", "dangerous", "party"]))),
  endScene: localizeErrors((ending?: { summary?: string }) =>
    endScene(undefined, checkOptions(ending, ["summary"])?.summary),
  ),
  sceneStatus,
  rules: { trialSucceeds, sceneResult, sceneOdds, campaignFails },
};
