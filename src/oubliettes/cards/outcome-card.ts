import { bindActions, type Actions } from "../../foundry/applications/actions.ts";
import { cardFields, type CardData, type CardView } from "../../foundry/chat/card-model.ts";
import { documentAt, isItem } from "../../foundry/data/documents.ts";
import { number, string, type Fields } from "../../foundry/data/fields.ts";
import { localize } from "../../foundry/i18n.ts";
import { renameFields } from "../../foundry/migrations/migrate-source.ts";
import { completeLog } from "../models/scene-log.ts";
import { hasOutcome } from "../models/scene-state.ts";
import type { StoryScene } from "../models/scene.ts";
import { sceneResult, type SceneResult } from "../rules/outcome.ts";
import { WOUND_ASSIGNMENT_ACTIONS } from "../sheets/wound-actions.ts";
import { woundAssignmentView, type WoundAssignmentView } from "../views/wound-assignment-view.ts";
import { OubliettesCard } from "./oubliettes-card.ts";

interface OutcomeData {
  /** The scene's uuid. */
  scene: string;
  /** The scene's `outcomeId` when this card was posted. */
  outcomeId: string;
  name: string;
  /** 0 if the scene had no outcome. */
  players: number;
  successes: number;
  /** What happened. It is read from the scene for as long as that exists. */
  summary: string;
}

export interface OutcomeCardView extends CardView {
  name: string;
  verdict: string;
  result: SceneResult | null;
  players: number;
  successes: number;
  summary: string;
  /** A line for each reward that has been given. */
  rewards: string[];
  woundAssignment: WoundAssignmentView | null;
  isReopened: boolean;
}

/** Announces how a scene ended, and takes volunteers for its wounds. */
export class OutcomeCard extends OubliettesCard<OutcomeData> {
  static override MIGRATIONS = [renameFields({ ending: "outcomeId" })];

  static override defineSchema(): Fields<OutcomeData & CardData> {
    return {
      ...cardFields(),
      scene: string(),
      outcomeId: string(),
      name: string(),
      players: number(),
      successes: number(),
      summary: string(),
    };
  }

  override get template(): string {
    return "oubliettes/outcome-card";
  }

  get sceneItem(): StoryScene | undefined {
    const scene = documentAt(this.scene);
    return isItem(scene, "scene") ? scene : undefined;
  }

  override dependencies(): string[] {
    const party = this.sceneItem?.system.log.party.map(({ id }) => `Actor.${id}`) ?? [];
    return [this.scene, this.sceneItem?.parent?.uuid ?? "", ...party];
  }

  override view(): OutcomeCardView {
    const { sceneItem, name } = this;
    const scene = sceneItem && hasOutcome(sceneItem, this.outcomeId) ? sceneItem : undefined;
    // If two GMs end a scene at once, the card of one and the count of the other may remain. The count is the truth.
    const log = scene && this.players ? completeLog(scene) : undefined;
    const players = log?.party.length ?? this.players;
    const successes = log?.successes ?? this.successes;
    const result = players ? sceneResult(players, successes) : null;
    const verdict = localize(result ? `Outcome.${result.outcome}.name` : "Scene.over");
    return {
      headline: localize("Scene.spoken", { name, kind: verdict }),
      name,
      verdict,
      result,
      players,
      successes,
      summary: sceneItem ? (scene?.system.summary ?? "") : this.summary,
      rewards: Object.values(log?.rewards ?? {})
        .map(({ who, name: reward }) => localize("Notice.reward", { name: who, reward }))
        .sort(),
      woundAssignment: scene ? woundAssignmentView(scene) : null,
      isReopened: !!sceneItem && !scene,
    };
  }

  override exportLines(): string[] {
    const { headline, result, players, successes, summary, isReopened } = this.view();
    if (isReopened) return [headline, localize("Outcome.reopened")];
    if (!result) return [headline, summary];
    const count = [
      localize("Outcome.successes", { count: successes }),
      localize("Outcome.players", { count: players }),
    ];
    return [
      headline,
      summary,
      count.join(", "),
      result.wounds ? localize("Outcome.wounds", { count: result.wounds }) : "",
    ];
  }

  override actions(): Actions {
    return bindActions(WOUND_ASSIGNMENT_ACTIONS, () => this.sceneItem);
  }
}
