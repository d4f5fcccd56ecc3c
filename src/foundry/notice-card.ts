import { cardFields, CardModel, type CardData, type CardView } from "./card.ts";
import { keyed, text, type Fields } from "./fields.ts";
import { t } from "./words.ts";

interface NoticeData {
  look: string;
  /** A key under `Notice` in `lang/`. */
  line: string;
  wording: Record<string, string>;
}

/** One line in chat, such as a GM's correction. */
export class NoticeCard extends CardModel<NoticeData> {
  static override defineSchema(): Fields<NoticeData & CardData> {
    return { ...cardFields(), look: text(), line: text(), wording: keyed(text()) };
  }

  override get template(): string {
    return "notice";
  }

  override view(): CardView {
    return { look: this.look, headline: t(`Notice.${this.line}`, this.wording) };
  }
}
