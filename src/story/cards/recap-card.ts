import { cardFields, CardModel, type CardData, type CardView } from "../../foundry/chat/card-model.ts";
import { array, schema, string, union, type Fields } from "../../foundry/data/fields.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { formatList, localize } from "../../foundry/i18n.ts";

interface RecapData {
  game: GameId | "";
  title: string;
  /** Plain text, in the language of the GM who posted it. */
  sections: { heading: string; lines: string[] }[];
  /** The names of the assets that the party holds. */
  assets: string[];
}

export interface RecapCardView extends CardView, Pick<RecapData, "title" | "sections"> {
  gameId: GameId | null;
  assets: string;
}

/** "Previously…" */
export class RecapCard extends CardModel<RecapData> {
  static override defineSchema(): Fields<RecapData & CardData> {
    return {
      ...cardFields(),
      game: union(""),
      title: string(),
      sections: array(schema({ heading: string(), lines: array(string()) })),
      assets: array(string()),
    };
  }

  override get template(): string {
    return "story/recap-card";
  }

  override get gameId(): GameId | null {
    return this.game || null;
  }

  override view(): RecapCardView {
    const { gameId, title, sections } = this;
    const assets = this.assets.length ? localize("Asset.held", { names: formatList(this.assets) }) : "";
    return { headline: localize("Recap.spoken", { name: title }), gameId, title, sections, assets };
  }

  override exportLines(): string[] {
    const { headline, sections, assets } = this.view();
    return [headline, ...sections.flatMap(({ heading, lines }) => [heading, ...lines]), assets];
  }
}
