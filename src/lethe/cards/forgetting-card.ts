import { cardFields, type CardData, type CardView } from "../../foundry/chat/card-model.ts";
import { array, boolean, string, type Fields } from "../../foundry/data/fields.ts";
import { localize } from "../../foundry/i18n.ts";
import { renameFields } from "../../foundry/migrations/migrate-source.ts";
import { forgettingEvent } from "../models/logs.ts";
import { TRAIT_KINDS } from "../rules/pool.ts";
import { LetheCard } from "./lethe-card.ts";

interface ForgettingData {
  survivorUuid: string;
  /** The id of the ledger entry. */
  entryId: string;
  survivorName: string;
  traitId: string;
  traitName: string;
  isLastTrait: boolean;
  /** All of the survivor's traits, for the farewell. */
  traitNames: string[];
}

export interface ForgettingCardView extends CardView, Omit<ForgettingData, "survivorUuid" | "entryId" | "traitId"> {
  isUndone: boolean;
  isRestored: boolean;
}

/** Announces that a trait is forgotten and, if it was the last, that the survivor is Lost. */
export class ForgettingCard extends LetheCard<ForgettingData> {
  static override MIGRATIONS = [
    renameFields({
      survivor: "survivorUuid",
      entry: "entryId",
      name: "survivorName",
      trait: "traitName",
      lost: "isLastTrait",
      traits: "traitNames",
    }),
  ];

  static override defineSchema(): Fields<ForgettingData & CardData> {
    return {
      ...cardFields(),
      survivorUuid: string(),
      entryId: string(),
      survivorName: string(),
      traitId: string(),
      traitName: string(),
      isLastTrait: boolean(),
      traitNames: array(string()),
    };
  }

  override get template(): string {
    return "lethe/forgetting-card";
  }

  override dependencies(): string[] {
    return [this.survivorUuid];
  }

  override view(): ForgettingCardView {
    const { survivorName, isLastTrait } = this;
    const event = forgettingEvent(this.survivorUuid, this.entryId);
    // If two owners choose at once, the card of one and the choice of the other may remain. The choice is the truth.
    const traitName = event && event.traitId !== this.traitId ? event.traitName : this.traitName;
    const isUndone = event?.status === "undone";
    const line = isLastTrait ? "Forget.lostLine" : "Forget.line";
    return {
      headline: localize(isUndone ? "Forget.undone" : line, { name: survivorName, trait: traitName }),
      survivorName,
      traitName,
      isLastTrait,
      traitNames: this.traitNames.slice(0, TRAIT_KINDS.length),
      isUndone,
      isRestored: event?.status === "restored",
    };
  }

  override exportLines(): string[] {
    const { headline, isRestored } = this.view();
    return isRestored ? [headline, localize("Forget.returned")] : [headline];
  }
}
