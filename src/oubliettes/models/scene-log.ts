// Players take wounds while no GM is there to write them down, so a scene's stored log can be behind.
import { idOf, itemsOf, unsortedActorsOf } from "../../foundry/data/documents.ts";
import { byTime, withIds } from "../../rules/records.ts";
import { withoutSecondAnswers } from "../rules/attempts.ts";
import { isCounted } from "../rules/tally.ts";
import { isScar } from "../rules/wounds.ts";
import type { Campaign } from "./campaign.ts";
import type { Delver } from "./delver.ts";
import { endResult, sceneState } from "./scene-state.ts";
import type { SceneLog, StoryScene } from "./scene.ts";
import { delverById, delversOf, isLatestScene, isRecentScene, sceneByRun } from "./world.ts";
import { woundAssignment, woundFrom } from "./wound-assignment.ts";

function woundLines(scene: StoryScene): SceneLog["wounds"] {
  const { log } = scene.system;
  const lines = { ...log.wounds };
  for (const id of woundAssignment(scene).bearers.filter((bearer) => !lines[bearer]?.name)) {
    const wound = woundFrom(scene, delverById(id));
    const who = log.party.find((member) => member.id === id)?.name ?? "";
    lines[id] = {
      who,
      name: wound ? wound.system.takenAs.name || wound.name : "",
      isScar: !!wound && isScar(wound.system),
    };
  }
  return lines;
}

/** Gives the log's actions and attempts, with any words that their players have added since the scene ended. */
function withLaterWords(scene: StoryScene): Pick<SceneLog, "actions" | "attempts"> {
  const { log } = scene.system;
  const records = delversOf(scene).flatMap(({ system }) => [
    ...withIds(system.actions).filter(({ audience }) => !audience.length),
    ...withIds(system.casualAttempts).filter(({ who }) => who),
  ]);
  const words = new Map(records.map(({ id, attempt }) => [id, attempt]));
  const reworded = <Told extends { id: string; attempt: string }>(told: Told): Told => ({
    ...told,
    attempt: words.get(told.id) ?? told.attempt,
  });
  return {
    actions: log.actions.map((action) => (action.audience.length ? action : reworded(action))),
    attempts: log.attempts.map(reworded),
  };
}

/** Gives a scene's log, with what its delvers hold and it does not have yet. No wound or reward in it is changed. */
export function completeLog(scene: StoryScene): SceneLog {
  const { run, status, log } = scene.system;
  const rewards = { ...log.rewards };
  const goalSteps = { ...log.goalSteps };
  for (const delver of delversOf(scene)) {
    for (const reward of delver.system.rewardsFrom(run)) {
      const { takenAs } = reward.system;
      rewards[idOf(reward)] ??= takenAs.name ? { ...takenAs } : { who: delver.name, name: reward.name };
    }
    const goal = delver.system.goalAdvancedIn(run);
    if (goal) goalSteps[idOf(delver)] ??= { who: delver.name, name: goal.name };
  }
  // One GM's correction can land just after another has ended the scene, so the latest count is read afresh.
  const successes = status === "ended" && isLatestScene(scene) ? sceneState(scene).successes : log.successes;
  return {
    ...log,
    ...(isRecentScene(scene) && withLaterWords(scene)),
    successes,
    wounds: woundLines(scene),
    rewards,
    goalSteps,
  };
}

/** Gives the attempts that were made while the scene was casual, and those that its log has already, in order. */
export function casualAttemptsIn(scene: StoryScene): SceneLog["attempts"] {
  const { run, log } = scene.system;
  const records = unsortedActorsOf("delver").flatMap(({ system }) => withIds(system.casualAttempts));
  const onDelvers = records.flatMap(({ run: ownRun, ...attempt }) => (ownRun === run ? attempt : []));
  const byId = new Map([...log.attempts, ...onDelvers].map((attempt) => [attempt.id, attempt]));
  return withoutSecondAnswers([...byId.values()])
    .filter(({ who }) => who)
    .sort(byTime);
}

const toldIds = ({ actions, attempts }: SceneLog): string[] =>
  [...actions.filter(({ attempt, traits, audience }) => attempt || traits.length || !audience.length), ...attempts].map(
    ({ id }) => id,
  );

/** Whether the scene's log holds this action as one to tell. */
export const isInLog = ({ system: { log } }: StoryScene, id: string): boolean => toldIds(log).includes(id);

/** Gives the ids of the attempts that were concealed while no GM was there to take them out of the scene's log. */
export function concealedInLog({ system: { log } }: StoryScene): string[] {
  const delvers = unsortedActorsOf("delver");
  const isConcealed = (id: string): boolean =>
    !!game.messages.get(id)?.whisper.length || delvers.some(({ system }) => system.casualAttempts[id]?.who === "");
  return toldIds(log).filter(isConcealed);
}

/** Whether anything has happened in the scene that putting it back would lose. */
export const isUnderWay = (scene: StoryScene): boolean =>
  sceneState(scene).actions.some(isCounted) || casualAttemptsIn(scene).some(({ attempt }) => attempt);

export const hasUnloggedReward = (delver: Delver): boolean =>
  itemsOf(delver, "bonus").some((bonus) => {
    const rewards = sceneByRun(bonus.system.run)?.system.log.rewards;
    return !!rewards && !(idOf(bonus) in rewards);
  });

export const isBigWin = (scene: StoryScene): boolean => endResult(scene)?.outcome === "bigWin";

export const isRewardDue = (scene: StoryScene): boolean =>
  isBigWin(scene) && !Object.keys(completeLog(scene).rewards).length;

/**
 * Gives the scene for which a reward can be granted: a BIG win just ended, or else an earlier one that has had none.
 */
export function sceneToReward({ system: { latestStep, unrewardedScenes } }: Campaign): StoryScene | undefined {
  return latestStep && isBigWin(latestStep) ? latestStep : unrewardedScenes.findLast(isRewardDue);
}
