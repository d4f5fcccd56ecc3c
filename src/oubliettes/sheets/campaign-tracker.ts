import { type Actions, mergeActions } from "../../foundry/applications/actions.ts";
import { windowOptions } from "../../foundry/applications/live-application.ts";
import { type ActorOrItem, isItem, itemAt, itemById } from "../../foundry/data/documents.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import type { NewItem } from "../../foundry/data/writes.ts";
import { localize } from "../../foundry/i18n.ts";
import { oneOf } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Step } from "../../story/models/step.ts";
import type { NewStep } from "../../story/operations/lifecycle.ts";
import { StorySheet, type StorySheetView } from "../../story/sheets/story-sheet.ts";
import type { SeatDetails, StepDetails } from "../../story/views/list-views.ts";
import type { Campaign, CampaignEnding } from "../models/campaign.ts";
import { unansweredWounds } from "../models/defeat.ts";
import type { Delver } from "../models/delver.ts";
import { BONUS_KINDS } from "../models/items.ts";
import { sceneToReward } from "../models/scene-log.ts";
import type { StoryScene } from "../models/scene.ts";
import { delverById } from "../models/world.ts";
import { freshCopy } from "../operations/creation.ts";
import { endCampaign, playOn } from "../operations/endings.ts";
import { prepareRewardLike, rollReward, setLength, showOdds } from "../operations/preparation.ts";
import { grantReward } from "../operations/rewards.ts";
import { heal } from "../operations/wounds.ts";
import { MODES } from "../rules/trial.ts";
import type { RewardSelection, TrackerSelection } from "../views/delver-row-view.ts";
import { woundMark, woundViews } from "../views/item-views.ts";
import { rewardRecipients } from "../views/reward-view.ts";
import { type ScenePageView, scenePageView } from "../views/scene-view.ts";
import { sceneActions } from "./scene-actions.ts";

const BLANK_REWARD: RewardSelection = { outcomeId: "", delverId: "", kind: "possession", grantsDie: true };

export interface LengthView {
  min: number;
  max: number;
}

interface CampaignView {
  ending: CampaignEnding;
  /** Whether the rules say that the campaign is lost, and the GM has not answered that. */
  isDefeated: boolean;
  scenePage: ScenePageView | null;
  /** Null unless it can be changed, on the Plan page. */
  length: LengthView | null;
}

export type TrackerView = StorySheetView<CampaignView>;

/** The campaign's sheet. */
export class CampaignTracker extends StorySheet<CampaignView> {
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

  /** How long the campaign is meant to run is a reminder for the GM. Players are told only which scene this is. */
  protected override get headings(): { firstPage: string; pacing: string } {
    const { sceneNumber: number, length } = this.story.system;
    const expected = length.min === length.max ? String(length.min) : localize("Tracker.range", length);
    const forGM = number ? localize("Tracker.pacing", { number, expected }) : localize("Tracker.length", { expected });
    const forPlayers = number ? localize("Scene.untitled", { number }) : "";
    return { firstPage: localize("Tracker.page.scene"), pacing: game.user.isGM ? forGM : forPlayers };
  }

  protected override ownView(): CampaignView {
    const { story: campaign, page } = this;
    const selection = { ...this.#selection, reward: this.#reward };
    return {
      ending: campaign.system.ending,
      isDefeated: unansweredWounds(campaign).length > 0,
      scenePage: page === "scene" ? scenePageView(campaign, selection, this.newStepName) : null,
      length: page === "plan" && game.user.isGM && this.isEditable ? campaign.system.length : null,
    };
  }

  protected override seatDetails(delver: Delver): SeatDetails {
    const { goal } = delver.system;
    const wounds = woundViews(delver).map((wound) => ({
      ...woundMark(wound),
      id: wound.uuid,
      tool: {
        action: "heal",
        id: wound.uuid,
        icon: "heart-pulse",
        label: localize("Wound.heal", { name: wound.name }),
      },
    }));
    return { tag: "", lines: [...(goal ? [{ id: "goal", text: goal.name }] : []), ...wounds] };
  }

  protected override stepDetails({ system: { dangerous, opening } }: StoryScene): StepDetails {
    return { tag: localize(dangerous ? "Plan.dangerous" : "Plan.casual"), isGrave: dangerous, hint: opening };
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
      heal: ({ id: uuid }) => {
        const wound = itemAt(uuid, "wound");
        return wound && heal(wound, true);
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
