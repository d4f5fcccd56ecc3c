// The tracker's Scene page.
import { isAnimating } from "../../foundry/chat/dice-animation.ts";
import { idAndName, itemsOf } from "../../foundry/data/documents.ts";
import { RichText } from "../../foundry/rich-text/rich-text.ts";
import type { Named } from "../../rules/input.ts";
import { inSeatingOrder } from "../../story/models/party.ts";
import { framingOf } from "../../story/models/public-text.ts";
import { canManage } from "../../story/models/story.ts";
import { heldAssetsView, summaryView, type HeldAssetsView, type SummaryView } from "../../story/views/story-views.ts";
import type { Campaign } from "../models/campaign.ts";
import { woundCounts } from "../models/defeat.ts";
import { nextPreparedScene } from "../models/next-scene.ts";
import { isUnderWay, sceneToReward } from "../models/scene-log.ts";
import { knownScene, type KnownScene } from "../models/scene-state.ts";
import type { StoryScene } from "../models/scene.ts";
import { delverById } from "../models/world.ts";
import { longestWaiting, woundsFromFailure } from "../rules/campaign.ts";
import { toldSummary } from "../story.ts";
import { delverRowView, type DelverRowView, type TrackerSelection } from "./delver-row-view.ts";
import { meterView, type MeterView } from "./meter-view.ts";
import { rewardPanelView, type RewardPanelView } from "./reward-view.ts";
import {
  draftView,
  outcomeViews,
  sceneNotesView,
  type DraftView,
  type OutcomeView,
  type SceneNotesView,
} from "./scene-notes-view.ts";
import { woundAssignmentView, type WoundAssignmentView } from "./wound-assignment-view.ts";

interface SceneView extends Named {
  framing: RichText;
  hindrance: string;
  /** The asset that would lift the hindrance, if the party holds it. It is null for players. */
  liftingAsset: Named | null;
  summary: SummaryView | null;
  draft: DraftView | null;
  /** Those that the GM has prepared, while it is open and dangerous. They are empty for players. */
  outcomes: OutcomeView[];
  isDangerous: boolean;
  hasEnded: boolean;
  isPaused: boolean;
  allowance: number;
  deletedDelvers: string[];
  isUnderWay: boolean;
  lateActions: number;
}

function sceneView(campaign: Campaign, scene: StoryScene, { actions }: KnownScene): SceneView {
  const { hindranceInForce, liftedBy, earlierSummary, dangerous, allowance, party, status } = scene.system;
  const asset = campaign.system.assets[liftedBy];
  return {
    ...idAndName(scene),
    framing: framingOf(scene),
    hindrance: status === "ended" ? "" : hindranceInForce,
    liftingAsset: canManage(campaign) && asset?.state === "held" ? { id: liftedBy, name: asset.name } : null,
    draft: canManage(campaign) ? draftView(scene) : null,
    outcomes: game.user.isGM && dangerous && status !== "ended" ? outcomeViews(scene) : [],
    summary: status === "ended" ? summaryView(campaign, scene, earlierSummary, toldSummary(scene)) : null,
    isDangerous: dangerous,
    hasEnded: status === "ended",
    isPaused: status === "paused",
    allowance,
    deletedDelvers: Object.entries(party).flatMap(([id, name]) => (status === "ended" || delverById(id) ? [] : name)),
    isUnderWay: isUnderWay(scene),
    lateActions: game.user.isGM ? actions.filter(({ countStatus }) => countStatus === "late").length : 0,
  };
}

interface WaitingGoalView {
  name: string;
  scenes: number;
}

function waitingGoalView(campaign: Campaign): WaitingGoalView | null {
  const { playedSteps, sceneNumber } = campaign.system;
  const goals = campaign.system.characters.flatMap((delver) => {
    const { goal } = delver.system;
    if (!goal) return [];
    const advanced = itemsOf(delver, "goal").filter(({ system }) => system.progress);
    const last = playedSteps.findLast(({ system: { run } }) => advanced.some(({ system }) => system.steps[run]));
    return [{ name: delver.name, achieved: goal.system.achieved, lastAdvanced: last?.system.number ?? 0 }];
  });
  const waiting = longestWaiting(goals, sceneNumber);
  // An open scene can still be the goal's chance.
  const scenes = (waiting?.scenes ?? 0) - Number(!!campaign.system.openStep);
  return waiting?.due && scenes > 1 ? { name: waiting.goal.name, scenes } : null;
}

export interface ScenePageView {
  canManage: boolean;
  premise: string;
  /** Once play has begun, the GM needs the room, and has the note on the Plan page. */
  contentNote: string;
  /** Null for players. */
  notes: SceneNotesView | null;
  assets: HeldAssetsView | null;
  /** The latest scene, which may have ended. */
  scene: SceneView | null;
  /** That of the scene before, if the GM moved on without telling it. */
  earlierDraft: DraftView | null;
  isSceneOpen: boolean;
  nextScene: (Named & { isDangerous: boolean }) | null;
  newScene: { name: string; number: number };
  /** How many wounds from one failed scene would lose the campaign, if any number could. */
  woundsToDefeat: number | null;
  meter: MeterView | null;
  woundAssignment: WoundAssignmentView | null;
  reward: RewardPanelView | null;
  rows: DelverRowView[];
  waitingGoal: WaitingGoalView | null;
}

export function scenePageView(campaign: Campaign, selection: TrackerSelection, newName: string): ScenePageView {
  const { latestStep: scene, openStep, party, playedSteps, description, ending } = campaign.system;
  const state = scene && knownScene(scene);
  // A delver who rolled without being in the scene gets a row too, so that the GM can count that roll.
  const involved = [...(state?.tallyOptions.party ?? []), ...(state?.actions.map(({ delver }) => delver) ?? [])];
  const delvers = inSeatingOrder("delver", party, [...Object.keys(party), ...involved]);
  const rows = delvers.map((delver) => delverRowView(delver, campaign, state, selection));
  const next = game.user.isGM && !openStep ? nextPreparedScene(campaign) : undefined;
  const previous = playedSteps.at(-2);
  const rewardScene = sceneToReward(campaign);
  const assumedMode = selection.assumedMode ?? (scene?.system.hindranceInForce ? "bad" : "plain");
  return {
    canManage: canManage(campaign),
    premise: description,
    contentNote: game.user.isGM && scene ? "" : campaign.system.contentNote,
    notes: scene && game.user.isGM ? sceneNotesView(campaign, scene) : null,
    assets: heldAssetsView(campaign),
    scene: state ? sceneView(campaign, scene, state) : null,
    earlierDraft: previous && canManage(campaign) ? draftView(previous) : null,
    isSceneOpen: !!openStep,
    nextScene: next ? { ...idAndName(next), isDangerous: next.system.dangerous } : null,
    newScene: { name: newName, number: playedSteps.length + 1 },
    woundsToDefeat: ending ? null : woundsFromFailure(woundCounts(campaign, isAnimating)),
    meter: state?.result ? meterView(campaign, state, assumedMode) : null,
    woundAssignment: scene ? woundAssignmentView(scene, { canAssign: canManage(campaign) }) : null,
    reward: rewardScene ? rewardPanelView(campaign, rewardScene, selection.reward) : null,
    rows,
    waitingGoal: game.user.isGM && !ending ? waitingGoalView(campaign) : null,
  };
}
