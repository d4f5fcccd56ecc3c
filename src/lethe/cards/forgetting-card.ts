import type { Actions } from "../../foundry/applications/actions.ts";
import { cardFields, type CardData, type CardView } from "../../foundry/chat/card-model.ts";
import { partKey } from "../../foundry/data/changes.ts";
import { array, boolean, string, type Fields } from "../../foundry/data/fields.ts";
import { localize } from "../../foundry/i18n.ts";
import { renameFields } from "../../foundry/migrations/migrate-source.ts";
import { forgettingEvent } from "../models/logs.ts";
import { survivorAt } from "../models/survivor.ts";
import { undoTaking } from "../operations/corrections.ts";
import { undoableTaking } from "../rules/ledger.ts";
import { TRAIT_KINDS } from "../rules/pool.ts";
import { LetheCard } from "./lethe-card.ts";

interface ForgettingData {
  survivorUuid: string;
  /** The id of the ledger entry. */
  entryId: string;
  survivorName: string;
  traitId: string;
  traitName: string;
  memory: string;
  isLastTrait: boolean;
  /** Whether a Shadow took it. */
  isTaken: boolean;
  /** All of the survivor's traits, for the farewell. */
  traitNames: string[];
}

export interface ForgettingCardView extends CardView, Omit<ForgettingData, "survivorUuid" | "entryId" | "traitId"> {
  isUndone: boolean;
  isRestored: boolean;
  canUndo: boolean;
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
      memory: string(),
      isLastTrait: boolean(),
      isTaken: boolean(),
      traitNames: array(string()),
    };
  }

  override get template(): string {
    return "lethe/forgetting-card";
  }

  /** An entry that a restored backup lacks is undone by any later choice for its push. */
  override dependencies(): string[] {
    const isInLedger = !!survivorAt(this.survivorUuid)?.system.ledger[this.entryId];
    return [isInLedger ? partKey(this.survivorUuid, this.entryId) : this.survivorUuid];
  }

  override view(): ForgettingCardView {
    const { survivorName, isLastTrait, isTaken } = this;
    const state = survivorAt(this.survivorUuid)?.system.state;
    const event = forgettingEvent(this.survivorUuid, this.entryId);
    // If two owners choose at once, the card of one and the choice of the other may remain. The choice is the truth.
    const { traitName, memory } = event && event.traitId !== this.traitId ? event : this;
    const isUndone = event?.status === "undone";
    const line = isLastTrait ? "Forget.lostLine" : isTaken ? "Shadow.line" : "Forget.line";
    return {
      headline: localize(isUndone ? "Forget.undone" : line, { name: survivorName, trait: traitName }),
      survivorName,
      traitName,
      isLastTrait,
      traitNames: this.traitNames.slice(0, TRAIT_KINDS.length),
      memory,
      isTaken,
      isUndone,
      canUndo: game.user.isGM && !!state && undoableTaking(state)?.id === this.entryId,
      isRestored: event?.status === "restored",
    };
  }

  /** Whether this user may see the card, and what it announces still stands. */
  get isWatchable(): boolean {
    const message = game.messages.get(this.parent.id ?? "");
    return !!message?.visible && message.isContentVisible && !this.view().isUndone;
  }

  override exportLines(): string[] {
    const { headline, memory, isUndone, isRestored } = this.view();
    return [headline, isUndone ? "" : memory, isRestored ? localize("Forget.returned") : ""];
  }

  override actions(): Actions {
    const survivor = survivorAt(this.survivorUuid);
    return { undoTaking: () => survivor && undoTaking(survivor, this.entryId) };
  }
}
