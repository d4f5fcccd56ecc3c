import { cardFields, type CardData, type CardView } from "../../foundry/chat/card-model.ts";
import { boolean, html, number, string, type Fields } from "../../foundry/data/fields.ts";
import { localize } from "../../foundry/i18n.ts";
import type { RichText } from "../../foundry/rich-text/rich-text.ts";
import { withinRange } from "../../rules/input.ts";
import { backdropOf, backdropPicture, BACKDROPS } from "../../story/models/backdrops.ts";
import { richTextForPlayers, textForPlayers } from "../../story/models/public-text.ts";
import { premiseView, type PremiseView } from "../../story/views/story-views.ts";
import { SCENE_CARD_MIGRATIONS } from "../migrations/source-0.1.0.ts";
import { sceneState } from "../models/scene-state.ts";
import type { StoryScene } from "../models/scene.ts";
import { campaignOf, sceneByRun } from "../models/world.ts";
import { thresholds, type Outcome } from "../rules/outcome.ts";
import { MAX_PARTY } from "../rules/tally.ts";
import { OubliettesCard } from "./oubliettes-card.ts";

interface SceneCardData {
  name: string;
  number: number;
  /** Without its secrets. */
  framingHtml: string;
  dangerous: boolean;
  /** Whether it began as a casual scene. */
  turned: boolean;
  players: number;
  allowance: number;
}

export interface SceneCardView extends CardView {
  name: string;
  number: number;
  picture: string;
  /** Only the first scene's card has these two. */
  premise: PremiseView | null;
  contentNote: string;
  framing: RichText;
  /** What hinders every roll, while the scene is open. */
  hindrance: string;
  isDangerous: boolean;
  kind: string;
  /** The successes that each outcome needs. It is null for a casual or empty scene. */
  needed: Record<Outcome, number> | null;
  allowance: number;
}

/** Announces that a scene has opened, or turned dangerous. */
export class SceneCard extends OubliettesCard<SceneCardData> {
  static override MIGRATIONS = SCENE_CARD_MIGRATIONS;

  static override defineSchema(): Fields<SceneCardData & CardData> {
    return {
      ...cardFields(),
      name: string(),
      number: number(),
      framingHtml: html(),
      dangerous: boolean(),
      turned: boolean(),
      players: number(),
      allowance: number(),
    };
  }

  override get template(): string {
    return "oubliettes/scene-card";
  }

  /** The card's key starts with the scene's run. */
  override get indexKey(): string {
    return this.key.split("-")[0] ?? "";
  }

  get sceneItem(): StoryScene | undefined {
    return sceneByRun(this.indexKey);
  }

  override dependencies(): string[] {
    const { uuid = "", system } = this.sceneItem ?? {};
    const delvers = system?.status === "open" ? { ...system.party, ...system.offline } : {};
    // Spending an asset of the campaign can lift the hindrance.
    const campaign = system?.status === "open" ? (this.sceneItem?.parent?.uuid ?? "") : "";
    return [uuid, campaign, BACKDROPS, ...Object.keys(delvers).map((id) => `Actor.${id}`)];
  }

  override view(): SceneCardView {
    const { name, dangerous: isDangerous, turned, sceneItem } = this;
    const framing = richTextForPlayers(this.framingHtml, sceneItem);
    const hindrance = sceneItem?.system.status === "open" ? sceneItem.system.hindranceInForce : "";
    // The GM can change the party and the allowance after the card is posted.
    const players = sceneItem ? sceneState(sceneItem).party.length : withinRange(this.players, 0, MAX_PARTY);
    const allowance = sceneItem?.system.allowance ?? this.allowance;
    const kind = localize(turned ? "Scene.turned" : isDangerous ? "Scene.dangerous" : "Scene.casual");
    const needed = isDangerous && players ? thresholds(players) : null;
    const headline = localize("Scene.spoken", { name, kind });
    const campaign = !turned && sceneItem && campaignOf(sceneItem);
    const picture = campaign ? backdropPicture(backdropOf(campaign, sceneItem)) : "";
    const contentNote = campaign && this.number === 1 ? campaign.system.contentNote : "";
    return {
      headline,
      name,
      number: this.number,
      picture,
      premise: campaign ? premiseView(campaign, this.number) : null,
      contentNote,
      framing,
      hindrance,
      isDangerous,
      kind,
      needed,
      allowance,
    };
  }

  override exportLines(): string[] {
    const { premise, headline, needed, allowance } = this.view();
    const count = needed ? [localize("Scene.allowance", { count: allowance }), localize("Scene.needed", needed)] : [];
    return [premise?.text ?? "", headline, textForPlayers(this.framingHtml, this.sceneItem), count.join(" ")];
  }
}
