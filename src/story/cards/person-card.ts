import { cardFields, CardModel, type CardData, type CardView } from "../../foundry/chat/card-model.ts";
import { string, union, type Fields } from "../../foundry/data/fields.ts";
import type { GameId } from "../../foundry/game-id.ts";

interface PersonCardData {
  game: GameId | "";
  /** The ids of the story and the person, by which the card is found if the GM takes it back. */
  meeting: string;
  name: string;
  img: string;
  line: string;
}

export interface PersonCardView extends CardView, Pick<PersonCardData, "img" | "line"> {
  gameId: GameId | null;
}

/** Introduces a person to the players. */
export class PersonCard extends CardModel<PersonCardData> {
  static override defineSchema(): Fields<PersonCardData & CardData> {
    return { ...cardFields(), game: union(""), meeting: string(), name: string(), img: string(), line: string() };
  }

  override get template(): string {
    return "story/person-card";
  }

  override get gameId(): GameId | null {
    return this.game || null;
  }

  override view(): PersonCardView {
    return { headline: this.name, gameId: this.gameId, img: this.img, line: this.line };
  }

  override exportLines(): string[] {
    return [this.name, this.line];
  }
}
