// What the GM can do to the latest scene, on the tracker's Scene page.
import {
  bindActions,
  mergeActions,
  type ActionEvent,
  type Actions,
  type ActionsOn,
} from "../../foundry/applications/actions.ts";
import { confirm } from "../../foundry/applications/dialogs.ts";
import { openSheet } from "../../foundry/applications/open-sheet.ts";
import { editField } from "../../foundry/data/characters.ts";
import { idOf } from "../../foundry/data/documents.ts";
import { localize } from "../../foundry/i18n.ts";
import { oneOf } from "../../rules/input.ts";
import type { Campaign } from "../models/campaign.ts";
import type { Delver } from "../models/delver.ts";
import { toggleHindrance } from "../models/prepared-trial.ts";
import { completeLog, isBigWin } from "../models/scene-log.ts";
import { sceneState } from "../models/scene-state.ts";
import type { StoryScene } from "../models/scene.ts";
import { delverById } from "../models/world.ts";
import { woundAssignment } from "../models/wound-assignment.ts";
import { callOn } from "../operations/calls.ts";
import { correctAction, setAllowance } from "../operations/corrections.ts";
import { endScene, reopenScene } from "../operations/endings.ts";
import { advanceGoal, describeGoalStep } from "../operations/goals.ts";
import { leaveScene, seat } from "../operations/party.ts";
import { takeBackReward } from "../operations/rewards.ts";
import { putBack, turnDangerous } from "../operations/scenes.ts";
import { rewriteSummary } from "../operations/summaries.ts";
import { rollPrepared, ruleAction } from "../operations/trials.ts";
import { RULINGS, tally } from "../rules/tally.ts";
import { WOUND_ASSIGNMENT_ACTIONS } from "./wound-actions.ts";

export async function confirmAndEnd(scene: StoryScene): Promise<void> {
  const { actions, tallyOptions, result } = sceneState(scene);
  const count = result ? tally(actions, tallyOptions, game.user).left : 0;
  if (count && !(await confirm(localize("Scene.end"), localize("Scene.actionsRemain", { count })))) return;
  await endScene(scene);
}

async function confirmAndLift(scene: StoryScene): Promise<void> {
  const question = localize("Scene.liftAsk", { name: scene.system.hindrance });
  if (await confirm(localize("Scene.lift"), question)) await editField(scene, "system.hindrance", "");
}

async function confirmAndReopen(campaign: Campaign): Promise<void> {
  const { latestScene: scene } = campaign.system;
  const endedAs = scene?.system.outcomeId ?? "";
  // The GM has already agreed to reopen a scene that is paused.
  const { wounds = {}, rewards = {} } = scene?.system.status === "ended" ? completeLog(scene) : {};
  const takesBack = Object.keys({ ...wounds, ...rewards }).length > 0;
  if (takesBack && !(await confirm(localize("Scene.reopen"), localize("Scene.reopenWarning")))) return;
  await reopenScene(campaign, endedAs);
}

/** Asks the GM before the next scene, if the last one has wounds that nobody bears or a reward that nobody has. */
export async function confirmMovingOn({ system: { latestScene: scene } }: Campaign): Promise<boolean> {
  if (!scene) return true;
  const title = localize("Scene.start");
  if (isBigWin(scene) && !Object.keys(completeLog(scene).rewards).length) {
    return confirm(title, localize("Scene.rewardNotGiven", { name: scene.name }));
  }
  const { wounds, bearers } = woundAssignment(scene);
  const count = wounds - bearers.length;
  return count <= 0 || confirm(title, localize("Scene.woundsFree", { count }));
}

const SCENE_ACTIONS: ActionsOn<StoryScene> = {
  flipAction: (scene, { id, value }) => correctAction(scene, id, value === "succeed" ? "succeed" : "fail"),
  countAction: (scene, { id }) => correctAction(scene, id, "count"),
  voidAction: (scene, { id }) => correctAction(scene, id, "void"),
  revealAction: (scene, { id }) => correctAction(scene, id, "reveal"),
  setAllowance: (scene, { value }) => setAllowance(scene, Number(value)),
  liftHindrance: confirmAndLift,
  turnDangerous: (scene) => turnDangerous(scene),
  endScene: (scene) => confirmAndEnd(scene),
  takeBackReward: (scene, { id }) => takeBackReward(scene, id),
};

export function sceneActions(campaign: Campaign): Actions {
  const { latestScene: scene } = campaign.system;
  // A field names its own scene, since another GM can start the next while it is being typed in.
  const sceneOfField = ({ uuid }: ActionEvent): StoryScene | undefined =>
    campaign.system.playedScenes.find((played) => played.uuid === uuid);
  const rowActions: ActionsOn<Delver> = {
    openDelver: openSheet,
    rollFor: (delver, { value }) => rollPrepared(delver, value),
    toggleHindranceFor: toggleHindrance,
    callOn: (delver, { value }) => scene && callOn(scene, delver, value),
    describeGoalStep: (delver, event) => {
      const typedFor = sceneOfField(event);
      return typedFor && describeGoalStep(typedFor, delver, event.value);
    },
    ruleAction: (delver, { value }) => scene && ruleAction(scene, delver, oneOf(RULINGS, value) ?? "pass"),
    advanceGoal: (delver, { value }) => scene && advanceGoal(scene, delver, !!value),
    setInScene: (delver, { value }) =>
      scene && (value ? seat(campaign, delver, scene) : leaveScene(scene, idOf(delver))),
  };
  return mergeActions(
    bindActions(SCENE_ACTIONS, () => scene),
    bindActions(WOUND_ASSIGNMENT_ACTIONS, () => scene),
    bindActions({ rewriteSummary: (typedFor, { value }) => rewriteSummary(typedFor, value) }, sceneOfField),
    bindActions(rowActions, ({ id }) => delverById(id)),
    { putBack: () => putBack(campaign), reopenScene: () => confirmAndReopen(campaign) },
  );
}
