import { mergeActions, type Actions } from "../../foundry/applications/actions.ts";
import { headerView, type HeaderView } from "../../foundry/applications/header.ts";
import { windowOptions } from "../../foundry/applications/live-application.ts";
import { documentAt, isItem, itemById, type ActorOrItem } from "../../foundry/data/documents.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import type { NewItem } from "../../foundry/data/writes.ts";
import { oneOf } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Step } from "../../story/models/step.ts";
import { canManage } from "../../story/models/story.ts";
import type { NewStep } from "../../story/operations/lifecycle.ts";
import { StorySheet, type Page, type StoryHeaderView } from "../../story/sheets/story-sheet.ts";
import { storyPageView, type StoryPageView } from "../../story/views/story-page-view.ts";
import type { Campaign, CampaignEnding } from "../models/campaign.ts";
import { unansweredWounds } from "../models/defeat.ts";
import { BONUS_KINDS } from "../models/items.ts";
import { sceneToReward } from "../models/scene-log.ts";
import { delverById } from "../models/world.ts";
import { freshCopy } from "../operations/creation.ts";
import { endCampaign, playOn } from "../operations/endings.ts";
import { prepareRewardLike, rollReward, setLength, showOdds } from "../operations/preparation.ts";
import { grantReward } from "../operations/rewards.ts";
import { heal } from "../operations/wounds.ts";
import { MODES } from "../rules/trial.ts";
import {
  pacingOf,
  partyPageView,
  planPageView,
  type PartyPageView,
  type PlanPageView,
} from "../views/campaign-view.ts";
import type { RewardSelection, TrackerSelection } from "../views/delver-row-view.ts";
import { rewardRecipients } from "../views/reward-view.ts";
import { scenePageView, type ScenePageView } from "../views/scene-view.ts";
import { sceneActions } from "./scene-actions.ts";

const BLANK_REWARD: RewardSelection = { outcomeId: "", delverId: "", kind: "possession", grantsDie: true };

export interface TrackerView {
  header: HeaderView;
  /** Null for a user with limited permission. */
  body: {
    canManage: boolean;
    page: Page;
    header: StoryHeaderView;
    ending: CampaignEnding;
    /** Whether the rules say that the campaign is lost, and the GM has not answered that. */
    isDefeated: boolean;
    /** Only the page in view is filled in, so that a long history does not slow down a roll. */
    scenePage: ScenePageView | null;
    partyPage: PartyPageView | null;
    planPage: PlanPageView | null;
    storyPage: StoryPageView | null;
  } | null;
}

/** The campaign's sheet. */
export class CampaignTracker extends StorySheet<TrackerView> {
  static override DEFAULT_OPTIONS = windowOptions({ width: 800, height: 680 });

  protected override readonly template = "oubliettes/tracker";

  readonly #selection: TrackerSelection = {
    delverId: "",
    assumedMode: null,
    reward: { ...BLANK_REWARD },
  };

  /** What is picked on the reward form. It starts afresh for each BIG win, and after each reward. */
  get #reward(): RewardSelection {
    const outcomeId = sceneToReward(this.story)?.system.outcomeId ?? "";
    if (this.#selection.reward.outcomeId !== outcomeId) this.#selection.reward = { ...BLANK_REWARD, outcomeId };
    return this.#selection.reward;
  }

  protected override get story(): Campaign {
    // The sheet is registered for this type only.
    return this.actor as Campaign;
  }

  protected override view(): TrackerView {
    const { story: campaign, page, isEditable } = this;
    const header = headerView(campaign, isEditable);
    if (campaign.limited) return { header, body: null };
    const { ending } = campaign.system;
    const selection = { ...this.#selection, reward: this.#reward };
    const body = {
      canManage: canManage(campaign),
      page,
      header: this.storyHeader(pacingOf(campaign)),
      ending,
      isDefeated: unansweredWounds(campaign).length > 0,
      scenePage: page === "scene" ? scenePageView(campaign, selection, this.newStepName) : null,
      partyPage: page === "party" ? partyPageView(campaign) : null,
      planPage: page === "plan" && game.user.isGM ? planPageView(campaign, isEditable) : null,
      storyPage: page === "story" ? storyPageView(campaign, isEditable) : null,
    };
    return { header, body };
  }

  protected override async start(next: Step | NewStep): Promise<void> {
    await super.start(next);
    this.#selection.delverId = "";
  }

  /** Without a recipient, the reward goes to the first delver who was in the scene, as the form shows. */
  async #grantReward(bonus: NewItem, recipientId = this.#reward.delverId): Promise<void> {
    requireGM();
    const scene = sceneToReward(this.story) ?? refuse("noReward");
    const delver = delverById(recipientId) ?? rewardRecipients(this.story, scene)[0] ?? refuse("noReward");
    await grantReward(scene, delver, bonus);
    this.#selection.reward = { ...BLANK_REWARD };
  }

  protected override async onDropForGame(dropped: ActorOrItem, rowId: string): Promise<unknown> {
    const campaign = this.story;
    const plannedScene = itemById(campaign, "scene", rowId);
    if (isItem(dropped, "bonus") && plannedScene) return prepareRewardLike(plannedScene, dropped);
    if (isItem(dropped, "bonus")) return this.#grantReward(freshCopy(dropped), rowId || undefined);
    return refuse("notForCampaign");
  }

  #selectionActions(): Actions {
    const selection = this.#selection;
    return {
      assumeMode: ({ value }) => (selection.assumedMode = oneOf(MODES, value) ?? "plain"),
      toggleRow: ({ uuid, value }) => (selection.delverId = value ? uuid.replace("Actor.", "") : ""),
    };
  }

  #rewardActions(): Actions {
    const reward = this.#reward;
    const scene = sceneToReward(this.story);
    return {
      grantReward: ({ value }) =>
        this.#grantReward({ type: "bonus", name: value, system: { kind: reward.kind, grantsDie: reward.grantsDie } }),
      grantPreparedReward: () => {
        const { name, img, ...system } = scene?.system.reward ?? refuse("noReward");
        return this.#grantReward({ type: "bonus", name, ...(img && { img }), system });
      },
      rollReward: () => rollReward(scene ?? refuse("noReward")),
      selectRecipient: ({ value }) => (reward.delverId = value),
      selectRewardKind: ({ value }) => (reward.kind = oneOf(BONUS_KINDS, value) ?? "other"),
      toggleRewardDie: () => (reward.grantsDie = !reward.grantsDie),
    };
  }

  protected override actions(): Actions {
    const campaign = this.story;
    return mergeActions(super.actions(), this.#selectionActions(), this.#rewardActions(), sceneActions(campaign), {
      startScene: ({ value }) => this.start({ name: this.newStepName, system: { dangerous: value === "dangerous" } }),
      setLength: ({ id, value }) => setLength(campaign, id === "min" ? "min" : "max", Number(value)),
      showOdds: ({ value }) => showOdds(campaign, !!value),
      heal: ({ uuid }) => {
        const wound = documentAt(uuid);
        return isItem(wound, "wound") && heal(wound, true);
      },
      declareVictory: () => endCampaign(campaign, "victory"),
      declareDefeat: async () => {
        await endCampaign(campaign, "defeat");
        this.page = "story";
      },
      playOn: () => playOn(campaign),
    });
  }
}
