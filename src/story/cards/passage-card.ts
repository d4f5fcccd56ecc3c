import type { Actions } from "../../foundry/applications/actions.ts";
import { cardFields, CardModel, type CardData, type CardView } from "../../foundry/chat/card-model.ts";
import { documentAt } from "../../foundry/data/documents.ts";
import { html, string, union, type Fields } from "../../foundry/data/fields.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { localize } from "../../foundry/i18n.ts";
import { htmlToText } from "../../foundry/rich-text/html.ts";
import { shownAgain } from "../models/public-text.ts";
import { isStep, type Step } from "../models/step.ts";
import { enlargePicture } from "../sheets/passage-actions.ts";
import { passageView, type PassageView } from "../views/passage-views.ts";

interface PassageCardData {
  game: GameId | "";
  stepUuid: string;
  run: string;
  passageId: string;
  /** Shown once the step has been deleted or overwritten. */
  html: string;
}

export interface PassageCardView extends CardView {
  gameId: GameId | null;
  /** Null if it was taken back while this card was on its way. */
  passage: PassageView | null;
}

/** A quote or a picture that the GM has shown from their notes. */
export class PassageCard extends CardModel<PassageCardData> {
  static override defineSchema(): Fields<PassageCardData & CardData> {
    return { ...cardFields(), game: union(""), stepUuid: string(), run: string(), passageId: string(), html: html() };
  }

  override get template(): string {
    return "story/passage-card";
  }

  override get gameId(): GameId | null {
    return this.game || null;
  }

  override get indexKey(): string {
    return this.stepUuid;
  }

  get step(): Step | undefined {
    const step = documentAt(this.stepUuid);
    return isStep(step) && step.system.run === this.run ? step : undefined;
  }

  get shownHtml(): string {
    const { step } = this;
    return shownAgain(step ? (step.system.passages[this.passageId]?.html ?? "") : this.html);
  }

  override dependencies(): string[] {
    return [this.stepUuid];
  }

  override view(): PassageCardView {
    const { gameId, shownHtml, step } = this;
    const headline = shownHtml ? htmlToText(shownHtml) || localize("Passage.picture") : localize("Passage.takenBack");
    return { headline, gameId, passage: shownHtml ? passageView(shownHtml, step) : null };
  }

  override actions(): Actions {
    return { enlargePicture };
  }
}
