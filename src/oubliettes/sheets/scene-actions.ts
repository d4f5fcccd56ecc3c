// What the GM can do to the latest scene, on the tracker's Scene page.
import { bindActions, mergeActions, type Actions, type ActionsOn } from "../../foundry/applications/actions.ts";
import { confirm } from "../../foundry/applications/dialogs.ts";
import { openSheet } from "../../foundry/applications/open-sheet.ts";
import { idOf } from "../../foundry/data/documents.ts";
import { localize } from "../../foundry/i18n.ts";
import { oneOf } from "../../rules/input.ts";
import { aftermathOf, woundAssignment } from "../models/aftermath.ts";
import type { Campaign } from "../models/campaign.ts";
import { delverById, type Delver } from "../models/delver.ts";
import { sceneState } from "../models/scene-state.ts";
import type { StoryScene } from "../models/scene.ts";
import { correctAction, setAllowance, setInScene } from "../operations/corrections.ts";
import { endScene, reopenScene } from "../operations/endings.ts";
import { advanceGoal, seat } from "../operations/party.ts";
import { takeBackReward } from "../operations/rewards.ts";
import { putBack, turnDangerous } from "../operations/scenes.ts";
import { rollTrial, ruleAction } from "../operations/trials.ts";
import { RULINGS, tally } from "../rules/tally.ts";
import { WOUND_ASSIGNMENT_ACTIONS } from "./wound-actions.ts";

async function confirmAndEnd(scene: StoryScene): Promise<void> {
  const { actions, tallyOptions, result } = sceneState(scene);
  const count = result ? tally(actions, tallyOptions, game.user).left : 0;
  if (count && !(await confirm(localize("Scene.end"), localize("Scene.actionsRemain", { count })))) return;
  await endScene(scene);
}

async function confirmAndReopen(campaign: Campaign): Promise<void> {
  const { latestScene } = campaign.system;
  const { wounded = {}, rewards = {} } = latestScene ? aftermathOf(latestScene) : {};
  const takesBack = Object.keys({ ...wounded, ...rewards }).length > 0;
  if (takesBack && !(await confirm(localize("Scene.reopen"), localize("Scene.reopenWarning")))) return;
  await reopenScene(campaign);
}

/** Asks the GM before the next scene, if the last one has wounds that nobody bears. */
export async function confirmMovingOn({ system: { latestScene } }: Campaign): Promise<boolean> {
  const { wounds = 0, bearers = [] } = latestScene ? woundAssignment(latestScene) : {};
  const count = wounds - bearers.length;
  return count <= 0 || confirm(localize("Scene.start"), localize("Scene.woundsFree", { count }));
}

const SCENE_ACTIONS: ActionsOn<StoryScene> = {
  flipAction: (scene, { id, value }) => correctAction(scene, id, value === "succeed" ? "succeed" : "fail"),
  countAction: (scene, { id }) => correctAction(scene, id, "count"),
  voidAction: (scene, { id }) => correctAction(scene, id, "void"),
  revealAction: (scene, { id }) => correctAction(scene, id, "reveal"),
  setAllowance: (scene, { value }) => setAllowance(scene, Number(value)),
  turnDangerous: (scene) => turnDangerous(scene),
  endScene: (scene) => confirmAndEnd(scene),
  takeBackReward: (scene, { id }) => takeBackReward(scene, id),
};

export function sceneActions(campaign: Campaign): Actions {
  const { latestScene: scene } = campaign.system;
  const rowActions: ActionsOn<Delver> = {
    openDelver: openSheet,
    rollFor: (delver, { value }) => rollTrial(delver, { using: value ? [value] : [] }),
    ruleAction: (delver, { value }) => scene && ruleAction(scene, delver, oneOf(RULINGS, value) ?? "pass"),
    advanceGoal: (delver, { value }) => scene && advanceGoal(scene, delver, !!value),
    setInScene: async (delver, { value }) => {
      if (value) await seat(campaign, delver);
      if (scene) await setInScene(scene, idOf(delver), !!value);
    },
  };
  return mergeActions(
    bindActions(SCENE_ACTIONS, () => scene),
    bindActions(WOUND_ASSIGNMENT_ACTIONS, () => scene),
    bindActions(rowActions, ({ id }) => delverById(id)),
    { putBack: () => putBack(campaign), reopenScene: () => confirmAndReopen(campaign) },
  );
}
