import { cardFields, type CardData, type CardView } from "../../foundry/chat/card-model.ts";
import { string, type Fields } from "../../foundry/data/fields.ts";
import { localize } from "../../foundry/i18n.ts";
import { finalSurvivorsField } from "../models/journey.ts";
import type { FinalSurvivor } from "../rules/ending.ts";
import { endingLines, endingView, type EndingView } from "../views/ending-view.ts";
import { LetheCard } from "./lethe-card.ts";

interface EndingData {
  title: string;
  survivors: FinalSurvivor[];
}

export interface EndingCardView extends CardView {
  title: string;
  ending: EndingView;
}

/** Says who is left at the end of a journey, and what each still remembers. */
export class EndingCard extends LetheCard<EndingData> {
  static override defineSchema(): Fields<EndingData & CardData> {
    return { ...cardFields(), title: string(), survivors: finalSurvivorsField() };
  }

  override get template(): string {
    return "lethe/ending-card";
  }

  override view(): EndingCardView {
    const { title, survivors } = this;
    return { headline: localize("Ending.spoken", { name: title }), title, ending: endingView(survivors) };
  }

  override exportLines(): string[] {
    return [this.view().headline, ...endingLines(this.survivors)];
  }
}
