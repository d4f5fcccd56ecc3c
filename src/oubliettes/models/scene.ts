import { array, boolean, html, keyed, number, schema, string, union, type Fields } from "../../foundry/data/fields.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { runAndNotify } from "../../foundry/refusals.ts";
import { oneOf, withinRange, type Named } from "../../rules/input.ts";
import { stepFields, StepModel, type StepData } from "../../story/models/step.ts";
import { isStory } from "../../story/models/story.ts";
import { SCENE_MIGRATIONS } from "../migrations/source-0.1.0.ts";
import { beforeSceneRemoval } from "../operations/removal.ts";
import { sceneResult, type Outcome } from "../rules/outcome.ts";
import { MAX_ALLOWANCE, USUAL_ALLOWANCE, type SceneAction } from "../rules/tally.ts";
import { actionFields, casualAttemptFields, logLineFields, type CasualAttempt, type LogLine } from "./fields.ts";
import { BONUS_KINDS, type BonusKind } from "./items.ts";

export type StoryScene = Item.OfType<"scene">;

/** What happened in a scene, in the words of the time. Once a line is here, no change to a delver alters it. */
export interface SceneLog {
  /** These four are written when it ends. Arrays are replaced whole, so the counts of two GMs are never mixed. */
  party: Named[];
  actions: SceneAction[];
  /**
   * The public attempts that are not among the actions: those of a casual scene, and of a delver who was deleted in it.
   */
  attempts: (CasualAttempt & { id: string })[];
  successes: number;
  /** By delver id. The name is blank while the wound's form has not been chosen. */
  wounds: Record<string, LogLine & { isScar: boolean }>;
  /** By the reward's item id. */
  rewards: Record<string, LogLine>;
  /** By delver id. */
  goalSteps: Record<string, LogLine>;
}

/** The bonus that a BIG win offers. There is none while its name is blank. */
export interface PreparedReward {
  name: string;
  img: string;
  description: string;
  kind: BonusKind;
  grantsDie: boolean;
}

/** The part of a scene's preparation that the GM can change on the tracker. */
type Plan = Pick<SceneData, "dangerous" | "allowance" | "hindrance">;

export interface SceneData extends StepData {
  /** See foundry/migrations/plain-text.ts. */
  savedAsHtml: { description: boolean; notes: boolean };
  opening: string;
  dangerous: boolean;
  allowance: number;
  /** What hinders every roll in the scene, if anything does. */
  hindrance: string;
  /** The id of the asset whose spending lifts the hindrance, or a blank. */
  liftedBy: string;
  /** What follows from each outcome, as HTML. It is for the GM only. */
  outcomes: Record<Outcome, string>;
  /** The id of the scene that is offered next after each outcome, or a blank. */
  leadsTo: Record<Outcome, string>;
  reward: PreparedReward;
  /** Written when a prepared scene opens. Until then its allowance is 0. */
  planned: Plan;

  reopenCount: number;
  /** The names of the delvers in the scene, by id. */
  party: Record<string, string>;
  /**
   * The delvers who were left out at the start only because their players were offline, by id. One who acts is then in
   * the scene without being in `party`, which their player cannot write.
   */
  offline: Record<string, boolean>;
  /** The names of the delvers whom the GM has taken out, by id. One who has come back is in `party` too. */
  left: Record<string, string>;

  /** The GM's corrections, by action id. See `TallyOptions`. */
  flipped: Record<string, boolean>;
  counted: Record<string, boolean>;
  revealed: Record<string, boolean>;
  extra: Record<string, boolean>;

  /** The GM's decisions on who is to be wounded, by delver id. See `Candidate`. */
  chosenOrder: Record<string, number>;
  sparedOrder: Record<string, number>;
  /** Those who volunteered up to this place in the order have been released. */
  releasedOrder: number;
  /** Set on a copy, whose wounds were dealt in the original. Its log tells them, and nobody owes one. */
  woundsSettled: boolean;

  /** The outcome for which the summary was written. */
  summaryOutcome: Outcome | "";
  /** The summary as its outcome gave it at the last end. Any other is the GM's own words. */
  preparedSummary: string;
  /** The prepared outcome, until the GM tells it to the table or empties it. */
  draft: string;
  /** The GM's own words for another outcome, which a reopening has replaced. */
  earlierSummary: string;
  /** What each goal's step was, by delver id. */
  goalNotes: Record<string, string>;
  log: SceneLog;
}

export class SceneModel extends StepModel<SceneData> {
  static override MIGRATIONS = SCENE_MIGRATIONS;

  static override defineSchema(): Fields<SceneData> {
    return {
      ...stepFields(),
      savedAsHtml: schema({ description: boolean(true), notes: boolean(true) }),
      opening: string(),
      dangerous: boolean(),
      allowance: number(USUAL_ALLOWANCE),
      hindrance: string(),
      liftedBy: string(),
      outcomes: schema({ failure: html(), draw: html(), win: html(), bigWin: html() }),
      leadsTo: schema({ failure: string(), draw: string(), win: string(), bigWin: string() }),
      reward: schema<PreparedReward>({
        name: string(),
        img: string(),
        description: string(),
        kind: union("possession"),
        grantsDie: boolean(true),
      }),
      planned: schema<Plan>({ dangerous: boolean(), allowance: number(), hindrance: string() }),
      reopenCount: number(),
      party: keyed(string()),
      offline: keyed(boolean()),
      left: keyed(string()),
      flipped: keyed(boolean()),
      counted: keyed(boolean()),
      revealed: keyed(boolean()),
      extra: keyed(boolean()),
      chosenOrder: keyed(number()),
      sparedOrder: keyed(number()),
      releasedOrder: number(),
      woundsSettled: boolean(),
      summaryOutcome: union(""),
      preparedSummary: string(),
      draft: string(),
      earlierSummary: string(),
      goalNotes: keyed(string()),
      log: schema({
        party: array(schema({ id: string(), name: string() })),
        actions: array(schema<SceneAction>({ ...actionFields(), id: string() })),
        attempts: array(schema({ ...casualAttemptFields(), id: string() })),
        successes: number(),
        wounds: keyed(schema({ ...logLineFields(), isScar: boolean() })),
        rewards: keyed(schema(logLineFields())),
        goalSteps: keyed(schema(logLineFields())),
      }),
    };
  }

  override get gameId(): GameId {
    return "oubliettes";
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.allowance = withinRange(this.allowance, 1, MAX_ALLOWANCE);
    this.reward.kind = oneOf(BONUS_KINDS, this.reward.kind) ?? "other";
    // One GM can spare a delver just as another moves on, and writes that delver's wound into the log.
    const isSpared = (id: string): boolean => (this.sparedOrder[id] ?? -1) >= (this.chosenOrder[id] ?? 0);
    this.log.wounds = Object.fromEntries(Object.entries(this.log.wounds).filter(([id]) => !isSpared(id)));
    if (!this.run) this.status = "prepared";
  }

  /** The scene before any turn to danger, change of allowance or lifting of its hindrance. */
  get asPlanned(): Plan {
    const { dangerous, allowance, hindrance } = this.run && this.planned.allowance ? this.planned : this;
    return { dangerous, allowance, hindrance: this.hindrance || hindrance };
  }

  /** The hindrance, unless the party has spent the asset that lifts it. */
  get hindranceInForce(): string {
    const story: unknown = this.parent.parent;
    const asset = isStory(story) ? story.system.assets[this.liftedBy] : undefined;
    return asset?.state === "spent" && asset.spentIn === this.parent.id ? "" : this.hindrance;
  }

  /** Whether the delver is in the scene, or would join it by acting. */
  admits(delverId: string): boolean {
    return delverId in this.party || (delverId in this.offline && !(delverId in this.left));
  }

  /** A scene that is reopened ends again, with another outcome. This tells those outcomes apart. */
  get outcomeId(): string {
    return `${this.run}-${this.reopenCount}`;
  }

  /** Whether a delver was chosen for a wound that its log does not name. */
  get logLacksWound(): boolean {
    return Object.keys(this.chosenOrder).some((id) => !this.log.wounds[id]?.name);
  }

  /** Whether its log has a BIG win with no reward. */
  get logLacksReward(): boolean {
    const { party, successes, rewards } = this.log;
    const isBigWin = this.dangerous && sceneResult(party.length, successes).outcome === "bigWin";
    return isBigWin && !Object.keys(rewards).length;
  }

  protected override get ownPreparation(): object {
    const { opening, asPlanned, liftedBy, outcomes, leadsTo, reward } = this;
    return { opening, ...asPlanned, liftedBy, outcomes, leadsTo, reward };
  }

  /** What scars and cards read from this scene is saved before it goes. */
  protected override async _preDelete(options: never, user: never): Promise<boolean | void> {
    if ((await super._preDelete(options, user)) === false) return false;
    if (this.status === "prepared") return true;
    return runAndNotify(() => beforeSceneRemoval(this.parent.uuid));
  }
}
