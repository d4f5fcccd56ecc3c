import type { NoticeKey } from "../../rules/language.ts";
import { keyed, string, union, type Fields } from "../data/fields.ts";
import type { GameId } from "../game-id.ts";
import { format } from "../i18n.ts";
import { renameFields } from "../migrations/migrate-source.ts";
import { cardFields, CardModel, type CardData, type CardView } from "./card-model.ts";

interface NoticeData {
  game: GameId | "";
  /** The key of its text, and the values for that text's placeholders. */
  text: NoticeKey | "";
  values: Record<string, string>;
}

export interface NoticeView extends CardView {
  gameId: GameId | null;
}

/** One line in chat, such as a GM's correction. Each user reads it in their own language. */
export class NoticeCard extends CardModel<NoticeData> {
  static override MIGRATIONS = [renameFields({ look: "game", line: "text", wording: "values" })];

  static override defineSchema(): Fields<NoticeData & CardData> {
    return { ...cardFields(), game: union(""), text: union(""), values: keyed(string()) };
  }

  override get template(): string {
    return "notice";
  }

  override get gameId(): GameId | null {
    return this.game || null;
  }

  override view(): NoticeView {
    return { gameId: this.gameId, headline: this.text && format(`Notice.${this.text}`, this.values) };
  }
}
