import { string, union, type Fields } from "../../foundry/data/fields.ts";
import { ItemModel, type FormField } from "../../foundry/data/model.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { localize } from "../../foundry/i18n.ts";
import { TRAIT_KINDS, type TraitKind } from "../rules/pool.ts";

interface ThreatData {
  description: string;
  /** How it lands in part. */
  inPart: string;
}

interface TraitData {
  /** The memory behind it. */
  description: string;
  kind: TraitKind;
}

abstract class LetheItem<Data> extends ItemModel<Data> {
  override get gameId(): GameId {
    return "lethe";
  }
}

export class TraitModel extends LetheItem<TraitData> {
  static override defineSchema(): Fields<TraitData> {
    return { description: string(), kind: union("noun") };
  }

  /** A survivor has one trait of each kind, so there the kind cannot be changed. */
  override get formFields(): FormField[] {
    if (this.parent.actor) return [];
    const choices = TRAIT_KINDS.map((kind) => ({ value: kind, label: localize(`Kind.${kind}`) }));
    return [{ name: "kind", label: localize("Item.field.kind"), input: "select", value: this.kind, choices }];
  }
}

export class ThreatModel extends LetheItem<ThreatData> {
  static override defineSchema(): Fields<ThreatData> {
    return { description: string(), inPart: string() };
  }

  override get formFields(): FormField[] {
    return [{ name: "inPart", label: localize("Situation.inPart"), input: "textarea", value: this.inPart }];
  }
}
