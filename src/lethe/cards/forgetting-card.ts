import { cardFields, type CardData, type CardView } from "../../foundry/chat/card-model.ts";
import { array, boolean, string, type Fields } from "../../foundry/data/fields.ts";
import { localize } from "../../foundry/i18n.ts";
import { survivorAt } from "../models/survivor.ts";
import { LetheCard } from "./lethe-card.ts";

interface ForgettingData {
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

export interface ForgettingCardView extends CardView, Pick<ForgettingData, "name" | "trait" | "lost" | "traits"> {
  isRestored: boolean;
}

/** Announces that a trait is forgotten and, if it was the last, that the survivor is Lost. */
export class ForgettingCard extends LetheCard<ForgettingData> {
  static override defineSchema(): Fields<ForgettingData & CardData> {
    return {
      ...cardFields(),
      survivor: string(),
      entry: string(),
      name: string(),
      traitId: string(),
      trait: string(),
      lost: boolean(),
      traits: array(string()),
    };
  }

  override get template(): string {
    return "lethe/forgetting-card";
  }

  override dependencies(): string[] {
    return [this.survivor];
  }

  override view(): ForgettingCardView {
    const { name, lost, traits } = this;
    const survivor = survivorAt(this.survivor);
    // If two owners choose at once, the card of one and the choice of the other may remain. The choice is the truth.
    const chosen = survivor?.system.entry(this.entry)?.trait ?? this.traitId;
    const trait = (chosen !== this.traitId && survivor?.items.get(chosen)?.name) || this.trait;
    const isRestored = !!survivor?.items.has(chosen) && !survivor.system.state.forgotten.has(chosen);
    return {
      headline: localize(lost ? "Forget.lostLine" : "Forget.line", { name, trait }),
      name,
      trait,
      lost,
      traits,
      isRestored,
    };
  }
}
