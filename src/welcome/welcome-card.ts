import type { Actions } from "../foundry/applications/actions.ts";
import { cardFields, CardModel, type CardData, type CardView } from "../foundry/chat/card-model.ts";
import type { Fields } from "../foundry/data/fields.ts";
import type { GameId } from "../foundry/game-id.ts";
import { registeredGames } from "../foundry/game.ts";
import { localize } from "../foundry/i18n.ts";

export interface WelcomeView extends CardView {
  games: GameId[];
}

export class WelcomeCard extends CardModel<CardData> {
  static override defineSchema(): Fields<CardData> {
    return cardFields();
  }

  override get template(): string {
    return "welcome-card";
  }

  override get gameId(): null {
    return null;
  }

  override view(): WelcomeView {
    return { headline: localize("Welcome.title"), games: registeredGames.map(({ id }) => id) };
  }

  override async actions(): Promise<Actions> {
    return (await import("./welcome-actions.ts")).welcomeActions();
  }
}
