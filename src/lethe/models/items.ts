import { text, type Fields } from "../../foundry/fields.ts";
import { ItemModel, type FormField } from "../../foundry/model.ts";
import type { Look } from "../../foundry/system.ts";
import { TRAIT_KINDS } from "../rules/pool.ts";

interface ThreatData {
  description: string;
}

interface TraitData extends ThreatData {
  kind: string;
}

abstract class LetheItem<Data> extends ItemModel<Data> {
  override get look(): Look {
    return "lethe";
  }
}

export class TraitModel extends LetheItem<TraitData> {
  static override defineSchema(): Fields<TraitData> {
    return { description: text(), kind: text("noun") };
  }

  /** On a survivor the kind is its place, and stays. */
  override get form(): FormField[] {
    return this.parent.actor ? [] : [{ name: "kind", value: this.kind, choices: TRAIT_KINDS }];
  }
}

export class ThreatModel extends LetheItem<ThreatData> {
  static override defineSchema(): Fields<ThreatData> {
    return { description: text() };
  }
}
