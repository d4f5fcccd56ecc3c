import { BaseActorSheet } from "../../foundry/actor-sheet.ts";
import { writeChronicle } from "../../foundry/chronicle.ts";
import { droppedDocument, type Controls, type Use } from "../../foundry/controls.ts";
import { importAndGive } from "../../foundry/hand-out.ts";
import { idOf, isActor, isItem } from "../../foundry/model.ts";
import { canPlay } from "../../foundry/refusals.ts";
import { frame, partsOf } from "../../foundry/window.ts";
import type { NewItem } from "../../foundry/writes.ts";
import { refuse } from "../../rules/refusal.ts";
import { delverById, type Campaign } from "../models/campaign.ts";
import { BONUS_KINDS } from "../models/items.ts";
import { setInScene } from "../operations/corrections.ts";
import { freshCopy } from "../operations/creation.ts";
import { endCampaign } from "../operations/endings.ts";
import { moveSeat, seat, unseat } from "../operations/party.ts";
import { moveScene, prepareScene } from "../operations/preparation.ts";
import { grantReward } from "../operations/rewards.ts";
import { heal } from "../operations/wounds.ts";
import { storyOf } from "../story.ts";
import { pacingView, partyView, planView } from "./campaign-view.ts";
import { sceneControls, stageControls } from "./scene-controls.ts";
import { sceneView, type Focus } from "./scene-view.ts";

const PAGES = ["scene", "party", "plan", "story"];

/** The campaign's sheet. It draws only the page in view, so a long history costs a roll nothing. */
export class CampaignTracker extends BaseActorSheet {
  static override DEFAULT_OPTIONS = frame(640, 680, 110);

  static override PARTS = partsOf("oubliettes/tracker");

  #page = "scene";

  readonly #focus: Focus = { action: "", actingFor: "", assume: "plain" };

  #title = "";

  readonly #reward = { to: "", kind: "possession", grantsDie: true };

  get #campaign(): Campaign {
    // The sheet is registered for this type only.
    return this.actor as Campaign;
  }

  #pageView(): object {
    const campaign = this.#campaign;
    if (this.#page === "party") return partyView(campaign);
    if (this.#page === "plan" && game.user.isGM) return planView(campaign);
    if (this.#page === "story") return { passages: storyOf(campaign) };
    return { ...sceneView(campaign, this.#focus), reward: { ...this.#reward, kinds: BONUS_KINDS } };
  }

  protected override details(): object {
    return {
      runs: game.user.isGM && canPlay(this.actor),
      page: this.#page,
      sceneTitle: this.#title,
      pages: PAGES.filter((page) => game.user.isGM || page !== "plan"),
      ...pacingView(this.#campaign),
      ...this.#pageView(),
    };
  }

  async turnTo(page: string): Promise<void> {
    this.#page = page;
    await this.present();
  }

  async #grant(bonus: NewItem, to = this.#reward.to): Promise<void> {
    const { latest, delvers } = this.#campaign.system;
    const delver = delverById(to) ?? delvers.find((seated) => latest && idOf(seated) in latest.system.cast);
    await (latest && delver ? grantReward(latest, delver, bonus) : refuse("noReward"));
  }

  protected override async receive(dropped: unknown, onto?: string): Promise<unknown> {
    const campaign = this.#campaign;
    if (isItem(dropped, "scene")) {
      this.#page = "plan";
      return prepareScene(campaign, dropped);
    }
    if (isItem(dropped, "bonus")) return this.#grant(freshCopy(dropped), onto);
    if (!isActor(dropped, "delver")) return refuse("notForCampaign");
    const delver = dropped.pack ? await importAndGive(dropped) : dropped;
    if (!delver) return null;
    await seat(campaign, delver);
    const { open } = campaign.system;
    return open && this.#page === "scene" && setInScene(open, idOf(delver), true);
  }

  /** Moves a seat or a prepared scene by some places, or to the place of another. */
  #move(id: string, to: number | string): Promise<unknown> | undefined {
    const campaign = this.#campaign;
    const isSeat = id in campaign.system.party;
    const order = (isSeat ? campaign.system.delvers : campaign.system.prepared).map(idOf);
    const position = typeof to === "number" ? order.indexOf(id) + to : order.indexOf(to);
    return position < 0 ? undefined : (isSeat ? moveSeat : moveScene)(campaign, id, position);
  }

  async #dropOnRow({ id, dropped }: Use): Promise<unknown> {
    if (dropped.type === "Row" && dropped.id) return this.#move(dropped.id, id);
    return this.receive(await droppedDocument(dropped), delverById(id) && id);
  }

  protected override controls(): Controls {
    const campaign = this.#campaign;
    const { latest } = campaign.system;
    const reward = this.#reward;
    const onOpen = (): void => {
      this.#title = this.#focus.actingFor = this.#reward.to = "";
      this.#page = "scene";
    };
    return {
      ...super.controls(),
      ...stageControls(campaign, this.#title, onOpen),
      ...(latest && sceneControls(campaign, latest, this.#focus)),
      page: ({ id }) => (this.#page = id),
      title: ({ value }) => (this.#title = value),
      seat: ({ id }) => seat(campaign, delverById(id)),
      unseat: ({ id }) => unseat(campaign, id),
      move: ({ id, value }) => this.#move(id, Number(value)),
      row: (use) => this.#dropOnRow(use),
      heal: ({ id, value }) => {
        const wound = delverById(value)?.items.get(id);
        return isItem(wound, "wound") && heal(wound, true);
      },
      prepare: ({ value }) => prepareScene(campaign, value),
      rewardTo: ({ value }) => (reward.to = value),
      rewardKind: ({ value }) => (reward.kind = value),
      rewardDie: () => (reward.grantsDie = !reward.grantsDie),
      grant: ({ value }) =>
        this.#grant({ type: "bonus", name: value, system: { kind: reward.kind, grantsDie: reward.grantsDie } }),
      victory: () => endCampaign(campaign, "victory"),
      defeat: () => endCampaign(campaign, "defeat"),
      playOn: () => endCampaign(campaign, ""),
      chronicle: writeChronicle,
    };
  }
}
