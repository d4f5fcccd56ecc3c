import type { NoticeKey } from "../../rules/language.ts";
import { keyed, string, union, type Fields } from "../data/fields.ts";
import type { GameId } from "../game-id.ts";
import { format } from "../i18n.ts";
import { cardFields, CardModel, type CardData, type CardView } from "./card-model.ts";

interface NoticeData {
  look: GameId | "";
  /** The key of its text, and the values for that text's placeholders. */
  line: NoticeKey | "";
  wording: Record<string, string>;
}

export interface NoticeView extends CardView {
  gameId: GameId | null;
}

/** One line in chat, such as a GM's correction. Each user reads it in their own language. */
export class NoticeCard extends CardModel<NoticeData> {
  static override defineSchema(): Fields<NoticeData & CardData> {
    return { ...cardFields(), look: union(""), line: union(""), wording: keyed(string()) };
  }

  override get template(): string {
    return "notice";
  }

  override get gameId(): GameId | null {
    return this.look || null;
  }

  override view(): NoticeView {
    return { gameId: this.gameId, headline: this.line && format(`Notice.${this.line}`, this.wording) };
  }
}
