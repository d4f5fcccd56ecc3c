import { flag, keyed, text, type Fields } from "../../foundry/fields.ts";
import { ItemModel, type FormField } from "../../foundry/model.ts";
import type { Look } from "../../foundry/system.ts";
import type { Wound } from "../rules/wounds.ts";

export const BONUS_KINDS = ["skill", "possession", "ally", "ability", "other"] as const;

interface Described {
  description: string;
}

export abstract class OubliettesItem<Data> extends ItemModel<Data> {
  override get look(): Look {
    return "oubliettes";
  }
}

interface BonusData extends Described {
  kind: string;
  /** False for a reward that is only a note. */
  grantsDie: boolean;
  /** The run of the scene that granted it, if it is a reward. */
  run: string;
}

export class BonusModel extends OubliettesItem<BonusData> {
  static override defineSchema(): Fields<BonusData> {
    return { description: text(), kind: text("skill"), grantsDie: flag(true), run: text() };
  }

  override get form(): FormField[] {
    return [
      { name: "kind", value: this.kind, choices: BONUS_KINDS },
      { name: "grantsDie", value: this.grantsDie },
    ];
  }
}

export class FlawModel extends OubliettesItem<Described> {
  static override defineSchema(): Fields<Described> {
    return { description: text() };
  }
}

interface GoalData extends Described {
  /** Whether the goal advanced, by the run of each scene. */
  steps: Record<string, boolean>;
  achieved: boolean;
}

export class GoalModel extends OubliettesItem<GoalData> {
  static override defineSchema(): Fields<GoalData> {
    return { description: text(), steps: keyed(flag()), achieved: flag() };
  }

  get progress(): number {
    return Object.values(this.steps).filter(Boolean).length;
  }

  override get form(): FormField[] {
    return [{ name: "achieved", value: this.achieved }];
  }
}

export class WoundModel extends OubliettesItem<Wound & Described> {
  static override defineSchema(): Fields<Wound & Described> {
    return { description: text(), bonus: text(), healed: flag(), clearedBy: text() };
  }
}
