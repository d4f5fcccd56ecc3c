import { cardFields, CardModel, type CardData, type CardView } from "../../foundry/card.ts";
import { flag, list, text, type Fields } from "../../foundry/fields.ts";
import { t } from "../../foundry/words.ts";
import { survivorAt } from "../models/survivor.ts";

export interface ForgettingData {
  /** The survivor's uuid, and the id of the ledger entry. */
  survivor: string;
  entry: string;
  name: string;
  /** The trait's id and, as it was then, its name. */
  traitId: string;
  trait: string;
  lost: boolean;
  traits: string[];
}

/** Marks the moment that a trait goes. For the last one it is the farewell. */
export class ForgettingCard extends CardModel<ForgettingData> {
  static override defineSchema(): Fields<ForgettingData & CardData> {
    return {
      ...cardFields(),
      survivor: text(),
      entry: text(),
      name: text(),
      traitId: text(),
      trait: text(),
      lost: flag(),
      traits: list(text()),
    };
  }

  override get template(): string {
    return "lethe/forgetting-card";
  }

  override subjects(): string[] {
    return [this.survivor];
  }

  override view(): CardView {
    const { name, lost, traits } = this;
    const survivor = survivorAt(this.survivor);
    // Of two owners choosing at once, one's card may stand and the other's choice. The choice is what holds.
    const chosen = survivor?.system.entry(this.entry)?.trait ?? this.traitId;
    const trait = (chosen !== this.traitId && survivor?.items.get(chosen)?.name) || this.trait;
    const returned = !!survivor?.items.has(chosen) && !survivor.system.memory.forgotten.has(chosen);
    return {
      headline: t(lost ? "Forget.lostLine" : "Forget.line", { name, trait }),
      name,
      trait,
      lost,
      traits,
      returned,
    };
  }
}
