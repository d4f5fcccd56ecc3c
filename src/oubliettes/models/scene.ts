import { array, boolean, keyed, number, schema, string, union, type Fields } from "../../foundry/data/fields.ts";
import type { FormField } from "../../foundry/data/model.ts";
import { localize } from "../../foundry/i18n.ts";
import { runAndNotify } from "../../foundry/refusals.ts";
import { oneOf, withinRange, type Named } from "../../rules/input.ts";
import { SCENE_MIGRATIONS } from "../migrations/source-0.1.0.ts";
import { saveShedScars } from "../operations/log.ts";
import { MAX_ALLOWANCE, USUAL_ALLOWANCE, type SceneAction } from "../rules/tally.ts";
import { actionFields, logLineFields, type LogLine } from "./fields.ts";
import { OubliettesItem } from "./items.ts";

export type StoryScene = Item.OfType<"scene">;

/**
 * A scene goes from prepared to open to ended. Reopening takes it through paused back to open. A paused scene counts no
 * rolls and has no outcome, and that is also how a copy of an open scene starts.
 */
const STATUSES = ["prepared", "open", "ended", "paused"] as const;

/** What happened in a scene, in the words of the time. Once a line is here, no change to a delver alters it. */
export interface SceneLog {
  /** These three are written when it ends. Arrays are replaced whole, so the counts of two GMs are never mixed. */
  party: Named[];
  actions: SceneAction[];
  successes: number;
  /** By delver id. The name is blank while the wound's form has not been chosen. */
  wounds: Record<string, LogLine & { isScar: boolean }>;
  /** By the reward's item id. */
  rewards: Record<string, LogLine>;
  /** By delver id. */
  goalSteps: Record<string, LogLine>;
}

export interface SceneData {
  /** The framing, which is read to the players. */
  description: string;
  notes: string;
  opening: string;
  dangerous: boolean;
  allowance: number;

  status: (typeof STATUSES)[number];
  /** An id for this playing of the scene, set when it opens. Actions, wounds, rewards and goal steps carry it. */
  run: string;
  number: number;
  /** Later than that of every scene opened before it, in any campaign. */
  openedAt: number;
  reopenCount: number;
  /** The names of the delvers in the scene, by id. */
  party: Record<string, string>;

  /** The GM's corrections, by action id. See `TallyOptions`. */
  flipped: Record<string, boolean>;
  counted: Record<string, boolean>;
  revealed: Record<string, boolean>;

  /** The GM's decisions on who is to be wounded, by delver id. See `Candidate`. */
  chosenAt: Record<string, number>;
  sparedAt: Record<string, number>;
  /** Those who volunteered up to this step have been released. */
  releasedAt: number;

  log: SceneLog;
}

export class SceneModel extends OubliettesItem<SceneData> {
  static override MIGRATIONS = SCENE_MIGRATIONS;

  static override defineSchema(): Fields<SceneData> {
    return {
      description: string(),
      notes: string(),
      opening: string(),
      dangerous: boolean(),
      allowance: number(USUAL_ALLOWANCE),
      status: union("prepared"),
      run: string(),
      number: number(),
      openedAt: number(),
      reopenCount: number(),
      party: keyed(string()),
      flipped: keyed(boolean()),
      counted: keyed(boolean()),
      revealed: keyed(boolean()),
      chosenAt: keyed(number()),
      sparedAt: keyed(number()),
      releasedAt: number(),
      log: schema({
        party: array(schema({ id: string(), name: string() })),
        actions: array(schema<SceneAction>({ ...actionFields(), id: string() })),
        successes: number(),
        wounds: keyed(schema({ ...logLineFields(), isScar: boolean() })),
        rewards: keyed(schema(logLineFields())),
        goalSteps: keyed(schema(logLineFields())),
      }),
    };
  }

  override prepareBaseData(): void {
    this.allowance = withinRange(this.allowance, 1, MAX_ALLOWANCE);
    this.number = withinRange(this.number, 0, Number.MAX_SAFE_INTEGER);
    this.status = this.run ? (oneOf(STATUSES, this.status) ?? "ended") : "prepared";
  }

  /** A scene that is reopened ends again, with another outcome. This tells those outcomes apart. */
  get outcomeId(): string {
    return `${this.run}-${this.reopenCount}`;
  }

  override get isSecret(): boolean {
    return !game.user.isGM && !!this.parent.parent && this.status === "prepared";
  }

  override get formFields(): FormField[] {
    if (!game.user.isGM) return [];
    const range = { min: 1, max: MAX_ALLOWANCE };
    const beforeOpening: FormField[] = [
      { name: "dangerous", label: localize("Item.field.dangerous"), input: "checkbox", value: this.dangerous },
      { name: "allowance", label: localize("Item.field.allowance"), input: "number", value: this.allowance, ...range },
    ];
    return [
      ...(this.status === "prepared" ? beforeOpening : []),
      { name: "opening", label: localize("Item.field.opening"), input: "textarea", value: this.opening },
      { name: "notes", label: localize("Item.field.notes"), input: "textarea", value: this.notes },
    ];
  }

  /** Which scars are shed may be worked out from this scene, so that is saved before it goes. */
  protected override async _preDelete(options: never, user: never): Promise<boolean | void> {
    if ((await super._preDelete(options, user)) === false) return false;
    return this.status === "prepared" || runAndNotify(saveShedScars);
  }
}
