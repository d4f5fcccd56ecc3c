import { array, boolean, keyed, number, schema, string, type Fields } from "../../foundry/data/fields.ts";
import type { FormField } from "../../foundry/data/model.ts";
import { localize } from "../../foundry/i18n.ts";
import type { Named } from "../../rules/input.ts";
import { MAX_ALLOWANCE, type SceneAction } from "../rules/tally.ts";
import { actionFields } from "./action-fields.ts";
import { OubliettesItem } from "./items.ts";

export type StoryScene = Item.OfType<"scene">;

/** The GM's decision on whether a delver bears one of the scene's wounds. */
export interface WoundRecord {
  who: string;
  /** When the GM chose them, or 0 if the GM spared them. */
  named: number;
  /** The wound's name, which is copied here so that the story survives the delver's deletion. */
  wound: string;
  scar: boolean;
}

export interface RewardRecord {
  who: string;
  name: string;
}

interface SceneData {
  /** The framing, which is read to the players. */
  description: string;
  notes: string;
  opening: string;
  dangerous: boolean;
  allowance: number;
  /** An id for this playing of the scene, set when it opens. Actions, wounds, rewards and goal steps carry it. */
  run: string;
  number: number;
  /** The names of the delvers in the scene, by id. */
  cast: Record<string, string>;
  flipped: Record<string, boolean>;
  counted: Record<string, boolean>;
  revealed: Record<string, boolean>;
  /** When it ended, or 0. */
  ended: number;
  /** How often it has been reopened. */
  reopened: number;
  /** The scene as it ended. Arrays are replaced whole, so if two GMs end it at once, their counts are not mixed. */
  frozen: { party: Named[]; actions: SceneAction[] };
  wounded: Record<string, WoundRecord>;
  rewards: Record<string, RewardRecord>;
}

export class SceneModel extends OubliettesItem<SceneData> {
  static override defineSchema(): Fields<SceneData> {
    return {
      description: string(),
      notes: string(),
      opening: string(),
      dangerous: boolean(),
      allowance: number(3),
      run: string(),
      number: number(),
      cast: keyed(string()),
      flipped: keyed(boolean()),
      counted: keyed(boolean()),
      revealed: keyed(boolean()),
      ended: number(),
      reopened: number(),
      frozen: schema({
        party: array(schema({ id: string(), name: string() })),
        actions: array(schema<SceneAction>({ ...actionFields(), id: string() })),
      }),
      wounded: keyed(schema({ who: string(), named: number(), wound: string(), scar: boolean() })),
      rewards: keyed(schema({ who: string(), name: string() })),
    };
  }

  /** A scene that is reopened ends again, with another outcome. This tells those outcomes apart. */
  get outcomeId(): string {
    return `${this.run}-${this.reopened}`;
  }

  override get isSecret(): boolean {
    return !game.user.isGM && !!this.parent.parent && !this.run;
  }

  override get formFields(): FormField[] {
    if (!game.user.isGM) return [];
    const beforeOpening: FormField[] = [
      { name: "dangerous", label: localize("Item.field.dangerous"), input: "checkbox", value: this.dangerous },
      {
        name: "allowance",
        label: localize("Item.field.allowance"),
        input: "number",
        value: this.allowance,
        min: 1,
        max: MAX_ALLOWANCE,
      },
    ];
    return [
      ...(this.run ? [] : beforeOpening),
      { name: "opening", label: localize("Item.field.opening"), input: "textarea", value: this.opening },
      { name: "notes", label: localize("Item.field.notes"), input: "textarea", value: this.notes },
    ];
  }
}
