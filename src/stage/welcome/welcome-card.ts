import { bindActions, type Actions, type ActionsOn } from "../../foundry/applications/actions.ts";
import { openSheet } from "../../foundry/applications/open-sheet.ts";
import { startTour } from "../../foundry/applications/tour.ts";
import { cardFields, CardModel, type CardData, type CardView } from "../../foundry/chat/card-model.ts";
import type { Fields } from "../../foundry/data/fields.ts";
import { getPackDocument } from "../../foundry/data/packs.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { localize } from "../../foundry/i18n.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { type Game, gameById, games } from "../../story/game.ts";
import { openStoryPage } from "../../story/sheets/story-sheet.ts";
import { offerCharacters } from "../session-zero/offering.ts";
import { importAdventure } from "./adventures.ts";
import { findOrCreateBlankStory } from "./own-story.ts";

export interface WelcomeView extends CardView {
  games: GameId[];
}

const GAME_ACTIONS: ActionsOn<Game> = {
  importAdventure,
  openCharacters: ({ characterPack }) => game.packs.get(`${SYSTEM}.${characterPack}`)?.render(true),
  startTour: ({ id }) => startTour(id),
  openRules: async ({ id }) => openSheet(await getPackDocument(id, "rules")),
  writeStory: async (chosen) => openStoryPage(await findOrCreateBlankStory(chosen), "plan"),
  offerCharacters,
};

export class WelcomeCard extends CardModel<CardData> {
  static override defineSchema(): Fields<CardData> {
    return cardFields();
  }

  override get template(): string {
    return "stage/welcome-card";
  }

  override get gameId(): null {
    return null;
  }

  override view(): WelcomeView {
    return { headline: localize("Welcome.title"), games: games.map(({ id }) => id) };
  }

  override actions(): Actions {
    return bindActions(GAME_ACTIONS, ({ id }) => gameById(id));
  }
}
