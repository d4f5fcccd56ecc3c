import type { Actions } from "../../foundry/applications/actions.ts";
import { cardFields, type CardData, type CardView } from "../../foundry/chat/card-model.ts";
import { partKey } from "../../foundry/data/changes.ts";
import { idOf } from "../../foundry/data/documents.ts";
import { array, boolean, number, string, type Fields } from "../../foundry/data/fields.ts";
import { localize } from "../../foundry/i18n.ts";
import { renameFields } from "../../foundry/migrations/migrate-source.ts";
import { chosenThreats, isOpen, promptById, type Help } from "../models/prompts.ts";
import { survivorAt } from "../models/survivor.ts";
import { showAction } from "../sheets/action-panel.ts";
import { LetheCard } from "./lethe-card.ts";

interface PromptData extends Help {
  survivorUuid: string;
  survivorName: string;
  /** The survivor's `rerollCount` when the table was asked. */
  rerollCount: number;
  attempt: string;
  /** Whether the action has gone on from its threats to what helps. */
  hasThreats: boolean;
}

export interface PromptCardView extends CardView {
  attempt: string;
  isOpen: boolean;
  /** The threats that stand so far. */
  threats: string[];
}

/** An action until its roll. Each suggestion is a message of its own, so that none can overwrite another. */
export class PromptCard extends LetheCard<PromptData> {
  static override MIGRATIONS = [renameFields({ survivor: "survivorUuid", name: "survivorName" })];

  static override defineSchema(): Fields<PromptData & CardData> {
    return {
      ...cardFields(),
      survivorUuid: string(),
      survivorName: string(),
      rerollCount: number(),
      attempt: string(),
      hasThreats: boolean(),
      traitIds: array(string()),
      push: boolean(),
    };
  }

  override get template(): string {
    return "lethe/prompt-card";
  }

  override get indexKey(): string {
    return this.survivorUuid;
  }

  override dependencies(): string[] {
    const id = idOf(this.parent);
    const isClosed = survivorAt(this.survivorUuid)?.system.answeredPromptIds.has(id);
    return isClosed ? [partKey(this.survivorUuid, id)] : [this.survivorUuid, id];
  }

  override view(): PromptCardView {
    const { survivorName: name, attempt } = this;
    const prompt = promptById(idOf(this.parent));
    const isAsking = !!prompt && isOpen(prompt);
    const threats = isAsking ? chosenThreats(idOf(prompt)) : [];
    return { headline: localize("Prompt.spoken", { name, attempt }), attempt, isOpen: isAsking, threats };
  }

  override exportLines(): string[] {
    const { headline, threats } = this.view();
    return [headline, ...threats];
  }

  override actions(): Actions {
    return { showAction: () => showAction(this.survivorUuid, idOf(this.parent)) };
  }
}
