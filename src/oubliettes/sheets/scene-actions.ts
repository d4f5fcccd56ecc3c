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
import { positionOf, rewriteSummary } from "../../story/operations/lifecycle.ts";
import { seat } from "../../story/operations/party.ts";
import type { Campaign } from "../models/campaign.ts";
import type { Delver } from "../models/delver.ts";
import { toggleHindrance } from "../models/prepared-trial.ts";
import type { StoryScene } from "../models/scene.ts";
import { delverById } from "../models/world.ts";
import { correctAction, leaveScene, setAllowance } from "../operations/corrections.ts";
import { advanceGoal, describeGoalStep } from "../operations/goals.ts";
import { takeBackReward } from "../operations/rewards.ts";
import { ruleAction } from "../operations/rulings.ts";
import { turnDangerous } from "../operations/scenes.ts";
import { rewordDraft, tellDraft } from "../operations/summaries.ts";
import { rollPrepared } from "../operations/trials.ts";
import { RULINGS } from "../rules/tally.ts";
import { WOUND_ASSIGNMENT_ACTIONS } from "./wound-actions.ts";

async function confirmAndLift(scene: StoryScene): Promise<void> {
  const question = localize("Scene.liftAsk", { name: scene.system.hindrance });
  if (await confirm(localize("Scene.lift"), question)) await editField(scene, "system.hindrance", "");
}

/** The actions of parts/draft.hbs and the shared summary.hbs. */
export const SUMMARY_ACTIONS: ActionsOn<StoryScene> = {
  rewriteSummary: (scene, { value }) => rewriteSummary(scene, value),
  rewordDraft: (scene, { value }) => rewordDraft(scene, value),
  tellDraft: (scene, { value }) => tellDraft(scene, value),
};

const SCENE_ACTIONS: ActionsOn<StoryScene> = {
  flipAction: (scene, { id, value }) => correctAction(scene, id, value === "succeed" ? "succeed" : "fail"),
  countAction: (scene, { id }) => correctAction(scene, id, "count"),
  voidAction: (scene, { id }) => correctAction(scene, id, "void"),
  revealAction: (scene, { id }) => correctAction(scene, id, "reveal"),
  setAllowance: (scene, { value }) => setAllowance(scene, Number(value)),
  liftHindrance: confirmAndLift,
  takeBackReward: (scene, { id }) => takeBackReward(scene, id),
};

export function sceneActions(campaign: Campaign): Actions {
  const { latestStep: scene } = campaign.system;
  // A field names its own scene, since another GM can start the next while it is being typed in.
  const sceneOfField = ({ uuid }: ActionEvent): StoryScene | undefined =>
    campaign.system.playedSteps.find((played) => played.uuid === uuid);
  const rowActions: ActionsOn<Delver> = {
    openDelver: openSheet,
    rollFor: (delver, { value }) => rollPrepared(delver, value),
    toggleHindranceFor: toggleHindrance,
    describeGoalStep: (delver, event) => {
      const typedFor = sceneOfField(event);
      return typedFor && describeGoalStep(typedFor, delver, event.value);
    },
    ruleAction: (delver, { value }) => ruleAction(delver, oneOf(RULINGS, value) ?? "pass"),
    advanceGoal: (delver, { value }) => scene && advanceGoal(scene, delver, !!value),
    setInScene: (delver, { value }) =>
      scene && (value ? seat(campaign, delver, { joinsOpenStep: true }) : leaveScene(scene, idOf(delver))),
  };
  return mergeActions(
    bindActions(SCENE_ACTIONS, () => scene),
    bindActions(WOUND_ASSIGNMENT_ACTIONS, () => scene),
    bindActions(SUMMARY_ACTIONS, sceneOfField),
    bindActions(rowActions, ({ id }) => delverById(id)),
    { turnDangerous: () => turnDangerous(campaign, positionOf(campaign)) },
  );
}
