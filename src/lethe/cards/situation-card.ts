import { type CardData, cardFields, type CardView } from "../../foundry/chat/card-model.ts";
import { actorAt } from "../../foundry/data/documents.ts";
import { boolean, type Fields, html, number, string } from "../../foundry/data/fields.ts";
import { localize } from "../../foundry/i18n.ts";
import type { RichText } from "../../foundry/rich-text/rich-text.ts";
import { backdropOf, backdropPicture, BACKDROPS } from "../../story/models/backdrops.ts";
import { richTextForPlayers, textForPlayers } from "../../story/models/public-text.ts";
import { type PremiseView, premiseView } from "../../story/views/story-views.ts";
import type { Journey } from "../models/journey.ts";
import type { Situation } from "../models/situation.ts";
import { LetheCard } from "./lethe-card.ts";

interface SituationCardData {
  journeyUuid: string;
  name: string;
  number: number;
  /** Only the first situation's card has this. */
  contentNote: string;
  /** Without its secrets. */
  framingHtml: string;
  hasEnded: boolean;
  summary: string;
}

export interface SituationCardView extends CardView, Pick<SituationCardData, "name" | "contentNote" | "summary"> {
  label: string;
  premise: PremiseView | null;
  picture: string;
  framing: RichText;
}

/** Reads a situation aloud as it starts, or says what happened as it ends. */
export class SituationCard extends LetheCard<SituationCardData> {
  static override defineSchema(): Fields<SituationCardData & CardData> {
    return {
      ...cardFields(),
      journeyUuid: string(),
      name: string(),
      number: number(),
      contentNote: string(),
      framingHtml: html(),
      hasEnded: boolean(),
      summary: string(),
    };
  }

  override get template(): string {
    return "lethe/situation-card";
  }

  get journey(): Journey | undefined {
    return actorAt(this.journeyUuid, "journey");
  }

  get situation(): Situation | undefined {
    return this.journey?.system.playedSteps.find(({ system }) => system.run === this.key);
  }

  override dependencies(): string[] {
    return [this.journeyUuid, BACKDROPS];
  }

  override view(): SituationCardView {
    const { name, contentNote, summary, hasEnded, journey } = this;
    const label = localize(hasEnded ? "Situation.over" : "Situation.numbered", { number: this.number });
    const document = this.situation;
    return {
      headline: localize("Situation.spoken", { label, name }),
      label,
      premise: document ? premiseView(journey, this.number) : null,
      picture: journey && document ? backdropPicture(backdropOf(journey, document)) : "",
      name,
      contentNote,
      framing: richTextForPlayers(this.framingHtml, document),
      summary,
    };
  }

  override exportLines(): string[] {
    const { premise, headline } = this.view();
    return [
      this.contentNote,
      premise?.text ?? "",
      headline,
      textForPlayers(this.framingHtml, this.situation),
      this.summary,
    ];
  }
}
