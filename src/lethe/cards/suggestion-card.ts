import { cardFields, type CardData, type CardView } from "../../foundry/chat/card-model.ts";
import { boolean, string, type Fields } from "../../foundry/data/fields.ts";
import { renameFields } from "../../foundry/migrations/migrate-source.ts";
import { promptById } from "../models/prompts.ts";
import { LetheCard } from "./lethe-card.ts";

interface SuggestionData {
  promptId: string;
  text: string;
  /** How it lands in part, if it was prepared with that. */
  inPart: string;
  chosen: boolean;
}

/** One answer to a prompt. It is shown on the action's panel, and not in the log. */
export class SuggestionCard extends LetheCard<SuggestionData> {
  static override MIGRATIONS = [renameFields({ prompt: "promptId" })];

  static override defineSchema(): Fields<SuggestionData & CardData> {
    return { ...cardFields(), promptId: string(), text: string(), inPart: string(), chosen: boolean() };
  }

  override get template(): null {
    return null;
  }

  override get indexKey(): string {
    return this.promptId;
  }

  override view(): CardView {
    return { headline: promptById(this.promptId)?.visible ? this.text : "" };
  }
}
