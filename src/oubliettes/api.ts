// What macros find at `game.system.api.oubliettes`. They use the same operations as the sheets and cards.
import { requireGM } from "../foundry/data/permissions.ts";
import { localizeErrors } from "../foundry/refusals.ts";
import { checkOptions, listOf, optionalLine } from "../rules/input.ts";
import { refuse } from "../rules/refusal.ts";
import { lastPlayedStory } from "../story/models/current.ts";
import type { Step } from "../story/models/step.ts";
import { endStep, startStep } from "../story/operations/lifecycle.ts";
import { findOrCreateStory } from "../story/operations/plan.ts";
import { knownScene } from "./models/scene-state.ts";
import { openScene } from "./models/world.ts";
import { createDelver, type NewDelver } from "./operations/creation.ts";
import { type EndSceneResult, requireDelver, resultOfEnded } from "./operations/scenes.ts";
import { rollTrial, type TrialOptions } from "./operations/trials.ts";
import { campaignFails } from "./rules/campaign.ts";
import { type Outcome, sceneOdds, sceneResult } from "./rules/outcome.ts";
import { MAX_PARTY, type Tally } from "./rules/tally.ts";
import { trialSucceeds } from "./rules/trial.ts";

type SceneStatus = Omit<Tally, "left"> & { outcome: Outcome | null };

/** Gives the count of the open scene, as this user may see it. */
function sceneStatus(): SceneStatus | null {
  const scene = openScene();
  if (!scene) return null;
  // A macro does not wait for dice that are still moving.
  const { tally, result } = knownScene(scene, () => false);
  const { players, actions, successes, hidden } = tally;
  return { players, actions, successes, hidden, outcome: result?.outcome ?? null };
}

interface NewScene {
  name?: string;
  dangerous?: boolean;
  party?: readonly unknown[];
}

async function startScene(scene?: NewScene): Promise<Step> {
  requireGM();
  const { name, dangerous, party } = checkOptions(scene, ["name", "dangerous", "party"]) ?? {};
  const next = { name: optionalLine(name), system: { dangerous: !!dangerous } };
  const listed = party && [...new Set(listOf(party, "party"))];
  // These are checked first, so that a refused call makes no campaign.
  if (listed && listed.length > MAX_PARTY) refuse("tooManyDelvers", { limit: MAX_PARTY });
  const characters = listed?.map(requireDelver);
  return startStep(await findOrCreateStory("oubliettes"), next, { characters });
}

async function endScene(ending?: { summary?: string }): Promise<EndSceneResult> {
  requireGM();
  const { summary } = checkOptions(ending, ["summary"]) ?? {};
  const campaign = lastPlayedStory("campaign");
  const scene = campaign?.system.openStep;
  if (!scene) return refuse("noScene");
  await endStep(campaign, { summary });
  return resultOfEnded(scene);
}

export const api = {
  createDelver: localizeErrors((delver?: NewDelver) =>
    createDelver(checkOptions(delver, ["name", "description", "goodAt", "badAt", "thing", "goal"])),
  ),
  rollTrial: localizeErrors((delver: unknown, options?: TrialOptions) =>
    rollTrial(delver, checkOptions(options, ["using", "edge", "hindrance", "attempt"])),
  ),
  startScene: localizeErrors(startScene),
  endScene: localizeErrors(endScene),
  sceneStatus,
  rules: { trialSucceeds, sceneResult, sceneOdds, campaignFails },
};
