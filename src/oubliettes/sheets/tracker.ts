import { droppedDocument, mergeActions, type ActionEvent, type Actions } from "../../foundry/applications/actions.ts";
import { BaseActorSheet } from "../../foundry/applications/actor-sheet.ts";
import { handOut } from "../../foundry/applications/hand-out.ts";
import { headerView, type HeaderView } from "../../foundry/applications/header.ts";
import { singlePart, windowOptions } from "../../foundry/applications/live-application.ts";
import { documentAt, idOf, isActor, isItem, itemById } from "../../foundry/data/documents.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import type { NewItem } from "../../foundry/data/writes.ts";
import { oneOf } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { writeChronicle, type ChronicleSection } from "../../story/chronicle.ts";
import type { Campaign, CampaignEnding } from "../models/campaign.ts";
import { unansweredWounds } from "../models/defeat.ts";
import type { Delver } from "../models/delver.ts";
import { BONUS_KINDS } from "../models/items.ts";
import { sceneToReward } from "../models/scene-log.ts";
import { canManage, delverById, seatedDelvers } from "../models/world.ts";
import { freshCopy } from "../operations/creation.ts";
import { endCampaign, playOn } from "../operations/endings.ts";
import { moveSeat, seat, unseat } from "../operations/party.ts";
import { moveScene, prepareScene } from "../operations/preparation.ts";
import { grantReward } from "../operations/rewards.ts";
import { openScene, startScene } from "../operations/scenes.ts";
import { heal } from "../operations/wounds.ts";
import { CAMPAIGN_LENGTH } from "../rules/campaign.ts";
import { MODES } from "../rules/trial.ts";
import { campaignStory } from "../story.ts";
import { partyPageView, planPageView, type PartyPageView, type PlanPageView } from "../views/campaign-view.ts";
import type { RewardSelection, TrackerSelection } from "../views/delver-row-view.ts";
import { rewardRecipients } from "../views/reward-view.ts";
import { scenePageView, type ScenePageView } from "../views/scene-view.ts";
import { confirmMovingOn, sceneActions } from "./scene-actions.ts";

const PAGES = ["scene", "party", "plan", "story"] as const;

type Page = (typeof PAGES)[number];

const BLANK_REWARD: RewardSelection = { outcomeId: "", delverId: "", kind: "possession", grantsDie: true };

export interface TrackerView {
  header: HeaderView;
  /** Null for a user with limited permission. */
  body: {
    canManage: boolean;
    page: Page;
    pages: Page[];
    pacing: { number: number; min: number; max: number };
    ending: CampaignEnding;
    /** Whether the rules say that the campaign is lost, and the GM has not answered that. */
    isDefeated: boolean;
    /** Only the page in view is filled in, so that a long history does not slow down a roll. */
    scenePage: ScenePageView | null;
    partyPage: PartyPageView | null;
    planPage: PlanPageView | null;
    storyPage: { sections: ChronicleSection[] } | null;
  } | null;
}

/** The campaign's sheet. Worlds store this class's name. */
export class CampaignTracker extends BaseActorSheet<TrackerView> {
  static override DEFAULT_OPTIONS = windowOptions({ width: 640, height: 680, left: 110 });

  static override PARTS = singlePart("oubliettes/tracker");

  #page: Page = "scene";

  readonly #selection: TrackerSelection = {
    actionId: "",
    delverId: "",
    assumedMode: "plain",
    newSceneName: "",
    reward: { ...BLANK_REWARD },
  };

  /** What is picked on the reward form. It starts afresh for each BIG win, and after each reward. */
  get #reward(): RewardSelection {
    const outcomeId = sceneToReward(this.#campaign)?.system.outcomeId ?? "";
    if (this.#selection.reward.outcomeId !== outcomeId) this.#selection.reward = { ...BLANK_REWARD, outcomeId };
    return this.#selection.reward;
  }

  get #campaign(): Campaign {
    // The sheet is registered for this type only.
    return this.actor as Campaign;
  }

  async openPage(page: Page): Promise<void> {
    this.#page = page;
    await this.open();
  }

  protected override view(): TrackerView {
    const campaign = this.#campaign;
    const header = headerView(campaign, this.isEditable);
    if (campaign.limited) return { header, body: null };
    const page = this.#page;
    const { sceneNumber, ending } = campaign.system;
    const body = {
      canManage: canManage(campaign),
      page,
      pages: PAGES.filter((other) => game.user.isGM || other !== "plan"),
      pacing: { number: sceneNumber, ...CAMPAIGN_LENGTH },
      ending,
      isDefeated: unansweredWounds(campaign).length > 0,
      scenePage: page === "scene" ? scenePageView(campaign, { ...this.#selection, reward: this.#reward }) : null,
      partyPage: page === "party" ? partyPageView(campaign) : null,
      planPage: page === "plan" && game.user.isGM ? planPageView(campaign) : null,
      storyPage: page === "story" ? { sections: campaignStory(campaign) } : null,
    };
    return { header, body };
  }

  async #moveOn(openNext: () => Promise<unknown>): Promise<void> {
    if (!(await confirmMovingOn(this.#campaign))) return;
    await openNext();
    const selection = this.#selection;
    selection.newSceneName = selection.delverId = "";
    this.#page = "scene";
  }

  /** Without a recipient, the reward goes to the first delver who was in the scene, as the form shows. */
  async #grantReward(bonus: NewItem, recipientId = this.#reward.delverId): Promise<void> {
    requireGM();
    const scene = sceneToReward(this.#campaign) ?? refuse("noReward");
    const delver = delverById(recipientId) ?? rewardRecipients(this.#campaign, scene)[0] ?? refuse("noReward");
    await grantReward(scene, delver, bonus);
    this.#selection.reward = { ...BLANK_REWARD };
  }

  protected override async onDropDocument(dropped: unknown, rowDelver?: Delver): Promise<unknown> {
    const campaign = this.#campaign;
    if (isItem(dropped, "scene")) {
      this.#page = "plan";
      return prepareScene(campaign, dropped);
    }
    if (isItem(dropped, "bonus")) return this.#grantReward(freshCopy(dropped), rowDelver && idOf(rowDelver));
    if (!isActor(dropped, "delver")) return refuse("notForCampaign");
    const delver = dropped.pack ? await handOut(dropped) : dropped;
    if (!delver) return null;
    return seat(campaign, delver, this.#page === "scene" ? campaign.system.openScene : undefined);
  }

  /** Moves a seat or a prepared scene to the position that `findPosition` picks in its list. */
  async #moveRow(id: string, findPosition: (order: string[]) => number): Promise<void> {
    const campaign = this.#campaign;
    const isSeat = id in campaign.system.party;
    const position = findPosition((isSeat ? seatedDelvers(campaign) : campaign.system.preparedScenes).map(idOf));
    if (position >= 0) await (isSeat ? moveSeat : moveScene)(campaign, id, position);
  }

  async #onDropOnRow({ id, dropped }: ActionEvent): Promise<unknown> {
    if (dropped.type === "Row" && dropped.id) return this.#moveRow(dropped.id, (order) => order.indexOf(id));
    return this.onDropDocument(await droppedDocument(dropped), delverById(id));
  }

  #selectionActions(): Actions {
    const selection = this.#selection;
    const reward = this.#reward;
    return {
      changePage: ({ id }) => (this.#page = oneOf(PAGES, id) ?? "scene"),
      assumeMode: ({ value }) => (selection.assumedMode = oneOf(MODES, value) ?? "plain"),
      selectAction: ({ id }) => (selection.actionId = selection.actionId === id ? "" : id),
      selectDelver: ({ id }) => (selection.delverId = selection.delverId === id ? "" : id),
      typeSceneName: ({ value }) => (selection.newSceneName = value),
      selectRecipient: ({ value }) => (reward.delverId = value),
      selectRewardKind: ({ value }) => (reward.kind = oneOf(BONUS_KINDS, value) ?? "other"),
      toggleRewardDie: () => (reward.grantsDie = !reward.grantsDie),
    };
  }

  protected override actions(): Actions {
    const campaign = this.#campaign;
    const { newSceneName } = this.#selection;
    const reward = this.#reward;
    return mergeActions(super.actions(), this.#selectionActions(), sceneActions(campaign), {
      startScene: ({ value }) =>
        this.#moveOn(() => startScene({ name: newSceneName, dangerous: value === "dangerous" }, campaign)),
      openScene: ({ id }) => {
        const scene = itemById(campaign, "scene", id);
        return scene && this.#moveOn(() => openScene(campaign, scene));
      },
      prepareScene: ({ value }) => prepareScene(campaign, value),
      seat: ({ id }) => seat(campaign, delverById(id)),
      unseat: ({ id }) => unseat(campaign, id),
      moveUp: ({ id }) => this.#moveRow(id, (order) => order.indexOf(id) - 1),
      moveDown: ({ id }) => this.#moveRow(id, (order) => order.indexOf(id) + 1),
      dropOnRow: (event) => this.#onDropOnRow(event),
      heal: ({ uuid }) => {
        const wound = documentAt(uuid);
        return isItem(wound, "wound") && heal(wound, true);
      },
      grantReward: ({ value }) =>
        this.#grantReward({ type: "bonus", name: value, system: { kind: reward.kind, grantsDie: reward.grantsDie } }),
      declareVictory: () => endCampaign(campaign, "victory"),
      declareDefeat: () => endCampaign(campaign, "defeat"),
      playOn: () => playOn(campaign),
      writeChronicle,
    });
  }
}
