import { type Actions, bindActions } from "../../foundry/applications/actions.ts";
import { type CardData, cardFields, type CardView } from "../../foundry/chat/card-model.ts";
import { partKey } from "../../foundry/data/changes.ts";
import { itemAt } from "../../foundry/data/documents.ts";
import { array, boolean, type Fields, number, schema, string } from "../../foundry/data/fields.ts";
import { localize } from "../../foundry/i18n.ts";
import { renameFields } from "../../foundry/migrations/migrate-source.ts";
import { type LogLine, logLineFields } from "../models/fields.ts";
import { completeLog } from "../models/scene-log.ts";
import { hasOutcome } from "../models/scene-state.ts";
import type { SceneLog, StoryScene } from "../models/scene.ts";
import { delverById, isLatestScene } from "../models/world.ts";
import { woundFrom } from "../models/wound-assignment.ts";
import { sceneResult, type SceneResult } from "../rules/outcome.ts";
import { isScar } from "../rules/wounds.ts";
import { WOUND_ASSIGNMENT_ACTIONS } from "../sheets/wound-actions.ts";
import { toldSummary } from "../story.ts";
import { woundAssignmentView, type WoundAssignmentView } from "../views/wound-assignment-view.ts";
import { woundLine } from "../views/wound-line.ts";
import { OubliettesCard } from "./oubliettes-card.ts";

/** What an outcome's card reads from its scene. */
interface OutcomeFacts {
  /** False until the rest has been written. */
  isFinal: boolean;
  isReopened: boolean;
  wounds: SceneLog["wounds"][string][];
  rewards: LogLine[];
}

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
  /** Shown once the scene has been deleted or overwritten. */
  kept: OutcomeFacts;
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
  /** A line for each wound, once there is no scene from which to show who bears them. */
  wounds: string[];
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
      kept: schema<OutcomeFacts>({
        isFinal: boolean(),
        isReopened: boolean(),
        wounds: array(schema({ ...logLineFields(), isScar: boolean() })),
        rewards: array(schema(logLineFields())),
      }),
    };
  }

  override get template(): string {
    return "oubliettes/outcome-card";
  }

  get sceneItem(): StoryScene | undefined {
    const scene = itemAt(this.scene, "scene");
    if (!scene) return undefined;
    // An import can put another playing of the scene in its place. A scene that was put back is still the same one.
    const isReplaced = !this.outcomeId.startsWith(`${scene.system.run}-`) && this.kept.isFinal;
    return isReplaced ? undefined : scene;
  }

  factsToKeep(): OutcomeFacts {
    const { sceneItem: scene } = this;
    if (!scene) return this.kept;
    const isReopened = !hasOutcome(scene, this.outcomeId);
    const { wounds = {}, rewards = {} } = isReopened ? {} : completeLog(scene);
    return { isFinal: true, isReopened, wounds: Object.values(wounds), rewards: Object.values(rewards) };
  }

  /** Once play has moved on, the card reads only what its own scene left. But a later scene can shed a scar. */
  override dependencies(): string[] {
    const { sceneItem: scene } = this;
    if (!scene) return [this.scene];
    const { run, log } = scene.system;
    const actors = [scene.parent?.uuid ?? "", ...log.party.map(({ id }) => `Actor.${id}`)];
    const wounds = log.party.flatMap(({ id }) => woundFrom(scene, delverById(id)) ?? []);
    const followsPlay = isLatestScene(scene) || wounds.some(({ system }) => isScar(system) && !system.healed);
    return [this.scene, ...(followsPlay ? actors : actors.map((uuid) => partKey(uuid, run)))];
  }

  override view(): OutcomeCardView {
    const { sceneItem, name } = this;
    const scene = sceneItem && hasOutcome(sceneItem, this.outcomeId) ? sceneItem : undefined;
    // If two GMs end a scene at once, the card of one and the count of the other may remain. The count is the truth.
    const log = scene && this.players ? completeLog(scene) : undefined;
    const players = log?.party.length ?? this.players;
    const successes = log?.successes ?? this.successes;
    const result = players ? sceneResult(players, successes) : null;
    const { isReopened, wounds, rewards } = this.factsToKeep();
    const verdict = localize(result ? `Outcome.${result.outcome}.name` : "Scene.over");
    return {
      headline: localize("Scene.spoken", { name, kind: verdict }),
      name,
      verdict,
      result,
      players,
      successes,
      summary: isReopened ? "" : scene ? toldSummary(scene) : this.summary,
      rewards: rewards.map(({ who, name: reward }) => localize("Notice.reward", { name: who, reward })).sort(),
      woundAssignment: scene ? woundAssignmentView(scene) : null,
      wounds: scene ? [] : wounds.map(woundLine).sort(),
      isReopened,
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
