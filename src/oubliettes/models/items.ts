import { array, boolean, keyed, schema, string, union, type Fields } from "../../foundry/data/fields.ts";
import { ItemModel, type FormField } from "../../foundry/data/model.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { localize } from "../../foundry/i18n.ts";
import { oneOf } from "../../rules/input.ts";
import type { Wound } from "../rules/wounds.ts";
import { logLineFields, type LogLine } from "./fields.ts";

export const BONUS_KINDS = ["skill", "possession", "ally", "ability", "other"] as const;

export type BonusKind = (typeof BONUS_KINDS)[number];

export type WoundItem = Item.OfType<"wound">;

interface Described {
  description: string;
}

abstract class OubliettesItem<Data> extends ItemModel<Data> {
  override get gameId(): GameId {
    return "oubliettes";
  }
}

interface BonusData extends Described {
  kind: BonusKind;
  /** False for a reward that is only a note. */
  grantsDie: boolean;
  /** The run of the scene that granted it, if it is a reward. */
  run: string;
  takenAs: LogLine;
}

export class BonusModel extends OubliettesItem<BonusData> {
  static override defineSchema(): Fields<BonusData> {
    return {
      description: string(),
      kind: union("skill"),
      grantsDie: boolean(true),
      run: string(),
      takenAs: schema(logLineFields()),
    };
  }

  override prepareBaseData(): void {
    this.kind = oneOf(BONUS_KINDS, this.kind) ?? "other";
  }

  override get formFields(): FormField[] {
    const choices = BONUS_KINDS.map((kind) => ({ value: kind, label: localize(`Kind.${kind}`) }));
    return [
      { name: "kind", label: localize("Item.field.kind"), input: "select", value: this.kind, choices },
      { name: "grantsDie", label: localize("Item.field.grantsDie"), input: "checkbox", value: this.grantsDie },
    ];
  }
}

export class FlawModel extends OubliettesItem<Described> {
  static override defineSchema(): Fields<Described> {
    return { description: string() };
  }
}

interface GoalData extends Described {
  /** Whether the goal advanced, by the run of each scene. */
  steps: Record<string, boolean>;
  achieved: boolean;
}

export class GoalModel extends OubliettesItem<GoalData> {
  static override defineSchema(): Fields<GoalData> {
    return { description: string(), steps: keyed(boolean()), achieved: boolean() };
  }

  get progress(): number {
    return Object.values(this.steps).filter(Boolean).length;
  }

  override get formFields(): FormField[] {
    return [{ name: "achieved", label: localize("Item.field.achieved"), input: "checkbox", value: this.achieved }];
  }
}

interface WoundData extends Wound, Described {
  /** The kind of the bonus that it puts out of use. It identifies that bonus if it is deleted and written again. */
  bonusKind: BonusKind | "";
  /** The rolls that used an earlier scar with this id, since taken back. They cannot shed this scar. */
  earlierRolls: string[];
  takenAs: LogLine;
}

export class WoundModel extends OubliettesItem<WoundData> {
  static override defineSchema(): Fields<WoundData> {
    return {
      description: string(),
      bonus: string(),
      healed: boolean(),
      clearedBy: string(),
      bonusKind: union(""),
      earlierRolls: array(string()),
      takenAs: schema(logLineFields()),
    };
  }
}
