// A delver's row on the tracker's Scene page.
import { isAnimating } from "../../foundry/chat/dice-animation.ts";
import { idAndName, idOf } from "../../foundry/data/documents.ts";
import { localize } from "../../foundry/i18n.ts";
import type { Named } from "../../rules/input.ts";
import { canManage } from "../../story/models/story.ts";
import type { RowToggleView } from "../../story/views/story-views.ts";
import { openCall } from "../models/calls.ts";
import type { Campaign } from "../models/campaign.ts";
import { overdueWounds } from "../models/defeat.ts";
import type { Delver } from "../models/delver.ts";
import type { BonusKind } from "../models/items.ts";
import type { KnownScene } from "../models/scene-state.ts";
import type { StoryScene } from "../models/scene.ts";
import { traitsOf, type Trait } from "../models/traits.ts";
import { actionsLeft, isCounted, whoseTurn, type KnownAction } from "../rules/tally.ts";
import type { Mode } from "../rules/trial.ts";
import { rollButtonsView, type RollButtonsView } from "./delver-view.ts";
import { goalView, woundViews, type GoalView, type WoundView } from "./item-views.ts";

export interface RewardSelection {
  /** The `outcomeId` of the BIG win for which the rest was picked. */
  outcomeId: string;
  delverId: string;
  kind: BonusKind;
  grantsDie: boolean;
}

/** What this user has picked or typed on the tracker. None of it is stored. */
export interface TrackerSelection {
  /** The id of the delver whose row the GM has unfolded. */
  delverId: string;
  /** Null until the user picks one. */
  assumedMode: Mode | null;
  reward: RewardSelection;
}

const RESULT_ICONS = { success: "check", failure: "xmark", pass: "minus", hidden: "question" } as const;

interface SceneActionView {
  result: KnownAction["result"];
  icon: string;
  label: string;
  isCounted: boolean;
}

function sceneActionView(action: KnownAction, index: number): SceneActionView {
  const { countStatus, result } = action;
  const words = { number: index + 1, result: localize(`Action.${result}`), status: localize(`Action.${countStatus}`) };
  return { result, icon: RESULT_ICONS[result], label: localize("Action.label", words), isCounted: isCounted(action) };
}

interface CorrectionView extends SceneActionView {
  id: string;
  isSuccess: boolean;
  faces: number[];
  isPrivate: boolean;
  isVoid: boolean;
}

function correctionView(action: KnownAction, index: number): CorrectionView {
  const { id, countStatus, success: isSuccess, faces, audience } = action;
  // Revealing the card is a second write. If that failed, the GM needs the Reveal button again.
  const isPrivate = audience.length > 0 || !!game.messages.get(id)?.whisper.length;
  return { ...sceneActionView(action, index), id, isSuccess, faces, isPrivate, isVoid: countStatus === "void" };
}

type RowGoalView = GoalView & { canAdvance: boolean; hasAdvanced: boolean; sceneUuid: string; step: string };

function rowGoalView(delver: Delver, scene: StoryScene | undefined): RowGoalView | null {
  const [id, { goal }] = [idOf(delver), delver.system];
  if (!goal) return null;
  return {
    ...goalView(goal),
    canAdvance: !!scene,
    hasAdvanced: !!scene && (id in scene.system.log.goalSteps || !!delver.system.goalAdvancedIn(scene.system.run)),
    sceneUuid: scene?.uuid ?? "",
    step: scene?.system.goalNotes[id] ?? "",
  };
}

export interface DelverRowView extends Named {
  img: string;
  canOpen: boolean;
  isOut: boolean;
  isTurn: boolean;
  /** What the delver waits for, if their player has said what they do. */
  waitsFor: string;
  traits: Trait[];
  wounds: WoundView[];
  /** The names of the earlier scenes from which they still owe a wound. */
  owedFor: string[];
  goal: RowGoalView | null;
  actions: SceneActionView[];
  /** One entry for each action that is left. */
  actionsLeft: null[];
  /** Null unless this user can correct the scene. */
  toggle: RowToggleView | null;
  /** Null unless the GM has unfolded the row. */
  behind: {
    isSceneOpen: boolean;
    corrections: CorrectionView[];
    canRule: boolean;
    rollButtons: RollButtonsView | null;
  } | null;
}

/** `state` is that of the campaign's latest scene, if it has one. */
export function delverRowView(
  delver: Delver,
  campaign: Campaign,
  state: KnownScene | undefined,
  selection: TrackerSelection,
): DelverRowView {
  const id = idOf(delver);
  const { latestStep, openStep } = campaign.system;
  const isInScene = !!openStep && !!state?.tallyOptions.party.includes(id);
  const isCounting = !!state && isInScene && openStep.system.dangerous;
  const own = state?.actions.filter((action) => action.delver === id) ?? [];
  const left = isCounting ? actionsLeft(own, id, state.tallyOptions.allowance) : 0;
  const isOpen = canManage(campaign) && selection.delverId === id;
  const call = openCall(delver);
  return {
    ...idAndName(delver),
    img: delver.img ?? "",
    canOpen: delver.testUserPermission(game.user, "LIMITED"),
    isOut: !!openStep && !isInScene,
    isTurn: isCounting && whoseTurn(state.actions, state.tallyOptions) === id,
    waitsFor: call ? localize(call.system.awaitsGM ? "Call.waiting" : "Call.tag") : "",
    // A delver who only rolled from outside the party may be one of the GM's own.
    traits: delver.isOwner || id in campaign.system.party ? traitsOf(delver, isAnimating) : [],
    wounds: woundViews(delver),
    owedFor: overdueWounds(delver).map(({ name }) => name),
    goal: rowGoalView(delver, latestStep),
    actions: own.map(sceneActionView),
    actionsLeft: Array.from({ length: left }, () => null),
    toggle: canManage(campaign) ? { name: delver.name, isOpen } : null,
    behind: isOpen
      ? {
          isSceneOpen: !!openStep,
          corrections: openStep ? own.map(correctionView) : [],
          canRule: isCounting,
          rollButtons: isInScene ? rollButtonsView(delver) : null,
        }
      : null,
  };
}
