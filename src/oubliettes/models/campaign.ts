import { itemsOf } from "../../foundry/data/documents.ts";
import { array, boolean, number, numberOrNull, schema, string, union, type Fields } from "../../foundry/data/fields.ts";
import type { ActorSource } from "../../foundry/data/model.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { oneOf, withinRange } from "../../rules/input.ts";
import { inSeatingOrder } from "../../story/models/party.ts";
import { storyFields, StoryModel, type StoryData } from "../../story/models/story.ts";
import { CAMPAIGN_ACTOR_MIGRATIONS, CAMPAIGN_MIGRATIONS, OLD_PLAYED_ON } from "../migrations/source-0.1.0.ts";
import { beforeCampaignRemoval } from "../operations/removal.ts";
import { MAX_CAMPAIGN_LENGTH, USUAL_CAMPAIGN_LENGTH } from "../rules/campaign.ts";
import { detachCampaign, reattachCampaign } from "./copies.ts";
import type { Delver } from "./delver.ts";
import type { StoryScene } from "./scene.ts";

export type Campaign = Actor.OfType<"campaign">;

/** Blank until the GM declares the campaign over. */
export type CampaignEnding = "victory" | "defeat" | "";

export interface CampaignData {
  /** How many scenes the GM expects. */
  length: { min: number; max: number };
  /** Whether players see the odds of each outcome. */
  showsOdds: boolean;
  ending: CampaignEnding;
  /** The number of the scene after which the ending was declared. Null puts it after the last. */
  endedAfter: number | null;
  /** The keys of the wounds in spite of which the GM chose to play on. See models/defeat.ts. */
  playedOnDespite: string[];
}

export class CampaignModel extends StoryModel<CampaignData, StoryScene, Delver> {
  static override MIGRATIONS = CAMPAIGN_MIGRATIONS;

  static override ACTOR_MIGRATIONS = CAMPAIGN_ACTOR_MIGRATIONS;

  /** The scenes from which a wound may still be due: the latest, and any earlier one whose log lacks it. */
  declare scenesWithWoundDue: StoryScene[];

  /** The BIG wins whose log has no reward. */
  declare unrewardedScenes: StoryScene[];

  static override defineSchema(): Fields<CampaignData & StoryData> {
    return {
      ...storyFields(),
      length: schema({ min: number(USUAL_CAMPAIGN_LENGTH.min), max: number(USUAL_CAMPAIGN_LENGTH.max) }),
      showsOdds: boolean(),
      ending: union(""),
      endedAfter: numberOrNull(),
      playedOnDespite: array(string()),
    };
  }

  override prepareDerivedData(): void {
    this.ending = oneOf(["victory", "defeat"] as const, this.ending) ?? "";
    const min = withinRange(this.length.min, 1, MAX_CAMPAIGN_LENGTH);
    this.length = { min, max: withinRange(this.length.max, min, MAX_CAMPAIGN_LENGTH) };
    super.prepareDerivedData();
    this.scenesWithWoundDue = this.playedSteps.filter(
      (scene) => scene === this.latestStep || scene.system.logLacksWound,
    );
    this.unrewardedScenes = this.playedSteps.filter(({ system }) => system.logLacksReward);
  }

  protected override steps(): StoryScene[] {
    return itemsOf(this.parent, "scene");
  }

  override get characters(): Delver[] {
    return inSeatingOrder("delver", this.party);
  }

  override get hasEnded(): boolean {
    return !!this.ending;
  }

  /** The number of the last scene that was played, or 0. */
  get sceneNumber(): number {
    return this.playedSteps.at(-1)?.system.number ?? 0;
  }

  override get gameId(): GameId {
    return "oubliettes";
  }

  /** A scene's outcome reads differently while that scene is the latest. */
  override partsOnCards(): Record<string, unknown> {
    return this.latestStep ? { [this.latestStep.system.run]: "latest" } : {};
  }

  override detachCopy(source: ActorSource): void {
    detachCampaign(this, source);
    source.system.playedOnDespite = this.playedOnDespite.filter((key) => !key.startsWith(OLD_PLAYED_ON));
  }

  override keepThroughImport(source: ActorSource): void {
    reattachCampaign(this.playedSteps, source);
  }

  /** Which scars are shed is worked out from this campaign's latest scene, which is about to go. */
  override async beforeRemoval(): Promise<void> {
    await super.beforeRemoval();
    await beforeCampaignRemoval(this.parent.uuid);
  }
}
