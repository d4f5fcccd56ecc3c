// A delver's row on the tracker's Scene page.
import { idAndName, idOf } from "../../foundry/data/documents.ts";
import { localize } from "../../foundry/i18n.ts";
import type { Named } from "../../rules/input.ts";
import { canManage } from "../../story/models/story.ts";
import { openCall } from "../models/calls.ts";
import type { Campaign } from "../models/campaign.ts";
import { overdueWounds } from "../models/defeat.ts";
import type { Delver } from "../models/delver.ts";
import type { BonusKind } from "../models/items.ts";
import type { KnownScene } from "../models/scene-state.ts";
import { messageOfAction } from "../operations/audience.ts";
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
  /** The id of the action that the GM is correcting. */
  actionId: string;
  /** The id of the delver for whom the GM is acting. */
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
  /** Null unless this user can correct the action. */
  details: {
    id: string;
    isSuccess: boolean;
    faces: number[];
    isPrivate: boolean;
    isVoid: boolean;
    isSelected: boolean;
  } | null;
}

function sceneActionView(
  action: KnownAction,
  number: number,
  canCorrect: boolean,
  selectedId: string,
): SceneActionView {
  const { id, countStatus, success, faces, audience, result } = action;
  const words = { number, result: localize(`Action.${result}`), status: localize(`Action.${countStatus}`) };
  const details = {
    id,
    isSuccess: success,
    faces,
    // Revealing the card is a second write. If that failed, the GM needs the Reveal button again.
    isPrivate: audience.length > 0 || !!messageOfAction(id)?.whisper.length,
    isVoid: countStatus === "void",
    isSelected: id === selectedId,
  };
  return {
    result,
    icon: RESULT_ICONS[result],
    label: localize("Action.label", words),
    isCounted: isCounted(action),
    details: canCorrect ? details : null,
  };
}

export interface DelverRowView extends Named {
  img: string;
  canOpen: boolean;
  canManage: boolean;
  isSceneOpen: boolean;
  isInScene: boolean;
  isTurn: boolean;
  isCalledOn: boolean;
  wounds: WoundView[];
  /** The names of the earlier scenes from which they still owe a wound. */
  owedFor: string[];
  goal: (GoalView & { canAdvance: boolean; hasAdvanced: boolean; sceneUuid: string; step: string }) | null;
  actions: SceneActionView[];
  /** One entry for each action that is left. */
  actionsLeft: null[];
  canActFor: boolean;
  /** Null unless the GM is acting for this delver. */
  acting: { canRule: boolean; rollButtons: RollButtonsView } | null;
}

/** `state` is that of the campaign's latest scene, if it has one. */
export function delverRowView(
  delver: Delver,
  campaign: Campaign,
  state: KnownScene | undefined,
  selection: TrackerSelection,
): DelverRowView {
  const id = idOf(delver);
  const { goal } = delver.system;
  const { latestStep, openStep } = campaign.system;
  const isInScene = !!state?.tallyOptions.party.includes(id);
  const isCounting = !!state && isInScene && !!openStep?.system.dangerous;
  const own = state?.actions.filter((action) => action.delver === id) ?? [];
  const left = isCounting ? actionsLeft(own, id, state.tallyOptions.allowance) : 0;
  const canCorrect = canManage(campaign) && !!openStep;
  const canActFor = canCorrect && isInScene;
  const hasAdvanced =
    !!latestStep && (id in latestStep.system.log.goalSteps || !!delver.system.goalAdvancedIn(latestStep.system.run));
  return {
    ...idAndName(delver),
    img: delver.img ?? "",
    canOpen: delver.testUserPermission(game.user, "LIMITED"),
    canManage: canManage(campaign),
    isSceneOpen: !!openStep,
    isInScene,
    isTurn: isCounting && whoseTurn(state.actions, state.tallyOptions) === id,
    isCalledOn: !!openStep && !!openCall(delver),
    wounds: woundViews(delver),
    owedFor: overdueWounds(delver).map(({ name }) => name),
    goal: goal
      ? {
          ...goalView(goal),
          canAdvance: !!latestStep,
          hasAdvanced,
          sceneUuid: latestStep?.uuid ?? "",
          step: latestStep?.system.goalNotes[id] ?? "",
        }
      : null,
    actions: own.map((action, index) => sceneActionView(action, index + 1, canCorrect, selection.actionId)),
    actionsLeft: Array.from({ length: left }, () => null),
    canActFor,
    acting:
      canActFor && selection.delverId === id ? { canRule: isCounting, rollButtons: rollButtonsView(delver) } : null,
  };
}
