// Works out a scene's count from the scene and its delvers.
import { isAnimating } from "../../foundry/chat/dice-animation.ts";
import { idAndName, unsortedActorsOf } from "../../foundry/data/documents.ts";
import type { Named } from "../../rules/input.ts";
import { inSeatingOrder } from "../../story/models/party.ts";
import { withoutSecondAnswers } from "../rules/attempts.ts";
import { sceneResult, type SceneResult } from "../rules/outcome.ts";
import {
  isCounted,
  judge,
  type JudgedAction,
  judgeEnded,
  type KnownAction,
  knownActions,
  type SceneAction,
  type Tally,
  tally,
  type TallyOptions,
} from "../rules/tally.ts";
import type { StoryScene } from "./scene.ts";
import { campaignOf, delverById, isLatestScene } from "./world.ts";

export interface SceneState {
  party: Named[];
  tallyOptions: TallyOptions;
  /** The actions as they were recorded, before corrections. */
  records: SceneAction[];
  actions: JudgedAction[];
  successes: number;
  /** Null for a casual scene, or one with nobody in it. */
  result: SceneResult | null;
}

function partyOf(scene: StoryScene, records: readonly SceneAction[]): Named[] {
  const { status, run, log, party, offline } = scene.system;
  const campaign = campaignOf(scene);
  if (status === "ended" || !campaign) return log.party;
  const hasActed = (id: string): boolean =>
    records.some(({ delver }) => delver === id) ||
    Object.values(delverById(id)?.system.casualAttempts ?? {}).some((attempt) => attempt.run === run);
  const joined = Object.keys(offline).filter((id) => scene.system.admits(id) && hasActed(id));
  return inSeatingOrder("delver", campaign.system.party, [...Object.keys(party), ...joined]).map(idAndName);
}

export function resultOf(
  { system: { dangerous } }: StoryScene,
  players: number,
  successes: number,
): SceneResult | null {
  return dangerous && players ? sceneResult(players, successes) : null;
}

export function tallyOptionsOf({ system }: StoryScene, party: readonly Named[]): TallyOptions {
  const { left, allowance, flipped, counted, revealed, extra } = system;
  return { party: party.map(({ id }) => id), left: Object.keys(left), allowance, flipped, counted, revealed, extra };
}

export function sceneState(scene: StoryScene): SceneState {
  const { run, status, log } = scene.system;
  const onDelvers = withoutSecondAnswers(unsortedActorsOf("delver").flatMap(({ system }) => system.actionsIn(run)));
  // A reopened scene still uses the actions in its log, since the delvers' own records may have been deleted.
  const records = [...new Map([...log.actions, ...onDelvers].map((action) => [action.id, action])).values()];
  const party = partyOf(scene, records);
  const tallyOptions = tallyOptionsOf(scene, party);
  const actions = status === "ended" ? judgeEnded(log.actions, onDelvers, tallyOptions) : judge(records, tallyOptions);
  const successes = actions.filter((action) => isCounted(action) && action.success).length;
  return { party, tallyOptions, records, actions, successes, result: resultOf(scene, party.length, successes) };
}

/** Gives how a scene ended, if it has. Only the latest can still be corrected, so an earlier one is read from its log. */
export const endResult = (scene: StoryScene): SceneResult | null => {
  const { status, log } = scene.system;
  if (status !== "ended") return null;
  return resultOf(scene, log.party.length, isLatestScene(scene) ? sceneState(scene).successes : log.successes);
};

/** What this user may know of a scene. Views and the API read this, and operations read `sceneState`. */
export interface KnownScene extends Omit<SceneState, "records"> {
  actions: KnownAction[];
  tally: Tally;
}

export function knownScene(scene: StoryScene, isWithheld = isAnimating): KnownScene {
  const { party, tallyOptions, actions } = sceneState(scene);
  const count = tally(actions, tallyOptions, game.user, isWithheld);
  return {
    party,
    tallyOptions,
    actions: knownActions(actions, game.user, isWithheld),
    tally: count,
    successes: count.successes,
    result: resultOf(scene, party.length, count.successes),
  };
}

/** Whether the scene still has this outcome, and has not been reopened since. */
export const hasOutcome = ({ system }: StoryScene, outcomeId: string): boolean =>
  system.status === "ended" && system.outcomeId === outcomeId;
