import { idOf, itemsOf } from "../../foundry/data/documents.ts";
import {
  array,
  boolean,
  keyed,
  number,
  numberOrNull,
  schema,
  string,
  union,
  type Fields,
} from "../../foundry/data/fields.ts";
import type { ActorSource } from "../../foundry/data/model.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { oneOf, withinRange } from "../../rules/input.ts";
import { storyFields, StoryModel, type StoryData } from "../../story/models/story.ts";
import { CAMPAIGN_ACTOR_MIGRATIONS, CAMPAIGN_MIGRATIONS, OLD_PLAYED_ON } from "../migrations/source-0.1.0.ts";
import { beforeCampaignRemoval } from "../operations/removal.ts";
import { MAX_CAMPAIGN_LENGTH, USUAL_CAMPAIGN_LENGTH } from "../rules/campaign.ts";
import { detachCampaign } from "./copies.ts";
import type { StoryScene } from "./scene.ts";

export type Campaign = Actor.OfType<"campaign">;

/** Blank until the GM declares the campaign over. */
export type CampaignEnding = "victory" | "defeat" | "";

export interface CampaignData {
  /** How many scenes the GM expects. */
  length: { min: number; max: number };
  /** Whether players see the odds of each outcome. */
  showsOdds: boolean;
  /** Seat numbers by delver id. */
  party: Record<string, number>;
  /** The delvers whom the GM has removed from the party. They are not seated again when their player connects. */
  unseated: Record<string, boolean>;
  ending: CampaignEnding;
  /** The number of the scene after which the ending was declared. Null puts it after the last. */
  endedAfter: number | null;
  /** The keys of the wounds in spite of which the GM chose to play on. See models/defeat.ts. */
  playedOnDespite: string[];
}

export class CampaignModel extends StoryModel<CampaignData> {
  static override MIGRATIONS = CAMPAIGN_MIGRATIONS;

  static override ACTOR_MIGRATIONS = CAMPAIGN_ACTOR_MIGRATIONS;

  /** These are sorted once for each change to the campaign, so that a roll costs the same however long it has run. */
  declare playedScenes: StoryScene[];
  declare preparedScenes: StoryScene[];

  /** The open scene or, if there is none, the last that was played. */
  declare latestScene: StoryScene | undefined;

  /** The scenes from which a wound may still be due: the latest, and any earlier one whose log lacks it. */
  declare scenesWithWoundDue: StoryScene[];

  /** The BIG wins whose log has no reward. */
  declare unrewardedScenes: StoryScene[];

  static override defineSchema(): Fields<CampaignData & StoryData> {
    return {
      ...storyFields(),
      length: schema({ min: number(USUAL_CAMPAIGN_LENGTH.min), max: number(USUAL_CAMPAIGN_LENGTH.max) }),
      showsOdds: boolean(true),
      party: keyed(number()),
      unseated: keyed(boolean()),
      ending: union(""),
      endedAfter: numberOrNull(),
      playedOnDespite: array(string()),
    };
  }

  override prepareDerivedData(): void {
    this.ending = oneOf(["victory", "defeat"] as const, this.ending) ?? "";
    const min = withinRange(this.length.min, 1, MAX_CAMPAIGN_LENGTH);
    this.length = { min, max: withinRange(this.length.max, min, MAX_CAMPAIGN_LENGTH) };
    const scenes = itemsOf(this.parent, "scene").sort((a, b) => a.sort - b.sort || (idOf(a) < idOf(b) ? -1 : 1));
    this.preparedScenes = scenes.filter(({ system }) => system.status === "prepared");
    this.playedScenes = scenes
      .filter(({ system }) => system.status !== "prepared")
      .sort((a, b) => a.system.number - b.system.number);
    this.latestScene = this.playedScenes.find(({ system }) => system.status === "open") ?? this.playedScenes.at(-1);
    // A GM's reopening can be cut off just as another GM starts the next scene. The scene then stays as it ended.
    for (const { system } of this.playedScenes.slice(0, -1)) if (system.status === "paused") system.status = "ended";
    this.scenesWithWoundDue = this.playedScenes.filter(
      (scene) => scene === this.latestScene || scene.system.logLacksWound,
    );
    this.unrewardedScenes = this.playedScenes.filter(({ system }) => system.logLacksReward);
  }

  get openScene(): StoryScene | undefined {
    return this.latestScene?.system.status === "open" ? this.latestScene : undefined;
  }

  /** The number of the last scene that was played, or 0. */
  get sceneNumber(): number {
    return this.playedScenes.at(-1)?.system.number ?? 0;
  }

  override get gameId(): GameId {
    return "oubliettes";
  }

  override get preparedSteps(): StoryScene[] {
    return this.preparedScenes;
  }

  override get playedSteps(): StoryScene[] {
    return this.playedScenes;
  }

  /** A scene's outcome reads differently while that scene is the latest. */
  override partsOnCards(): Record<string, unknown> {
    return this.latestScene ? { [this.latestScene.system.run]: "latest" } : {};
  }

  override detachCopy(source: ActorSource): void {
    detachCampaign(this.playedScenes, source);
    source.system.playedOnDespite = this.playedOnDespite.filter((key) => !key.startsWith(OLD_PLAYED_ON));
  }

  /** Which scars are shed is worked out from this campaign's latest scene, which is about to go. */
  override async beforeRemoval(): Promise<void> {
    await super.beforeRemoval();
    await beforeCampaignRemoval(this.parent.uuid);
  }
}
