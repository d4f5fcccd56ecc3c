import { bindActions, type Actions, type ActionsOn } from "../../foundry/applications/actions.ts";
import { startTour } from "../../foundry/applications/tour.ts";
import { cardFields, CardModel, type CardData, type CardView } from "../../foundry/chat/card-model.ts";
import type { Fields } from "../../foundry/data/fields.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { awaitCreated } from "../../foundry/data/writes.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { localize } from "../../foundry/i18n.ts";
import { refuse } from "../../rules/refusal.ts";
import { type Game, gameById, games } from "../../story/game.ts";
import { ownBackdropUuid } from "../../story/models/backdrops.ts";
import { allStories, isStory, type Story } from "../../story/models/story.ts";
import { openStoryPage } from "../../story/sheets/story-sheet.ts";
import { openRules } from "../rules.ts";
import { makeCharacters } from "../session-zero/offer-window.ts";
import { importAdventure } from "./adventures.ts";

export interface WelcomeView extends CardView {
  games: GameId[];
}

/** An untouched blank story from an earlier click is used again. */
function findOrCreateBlankStory({ storyType: type, backdropId }: Game): Promise<Story> {
  return enqueue("ownStory", async () => {
    requireGM();
    const name = localize("Welcome.untitled");
    const isBlank = (story: Story): boolean =>
      story.type === type &&
      story.name === name &&
      !story.items.size &&
      story._stats.modifiedTime === story._stats.createdTime;
    const story: unknown =
      allStories().find(isBlank) ??
      (await awaitCreated(Actor.create({ type, name, system: { backdrop: ownBackdropUuid(backdropId) } })));
    return isStory(story) ? story : refuse("notSaved");
  });
}

const GAME_ACTIONS: ActionsOn<Game> = {
  importAdventure,
  startTour: ({ id }) => startTour(id),
  openRules,
  writeStory: async (chosen) => openStoryPage(await findOrCreateBlankStory(chosen), "plan"),
  offerCharacters: makeCharacters,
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
