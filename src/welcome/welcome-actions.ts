import { bindActions, mergeActions, type Actions, type ActionsOn } from "../foundry/applications/actions.ts";
import { openSheet } from "../foundry/applications/open-sheet.ts";
import { startTour } from "../foundry/applications/tour.ts";
import { getPackDocument } from "../foundry/data/packs.ts";
import { registeredGames, type GameDefinition } from "../foundry/game.ts";
import { SYSTEM } from "../foundry/system.ts";
import { stageGame, type StageGame } from "../story/stage-game.ts";
import { openStoryPage } from "../story/sheets/open-story.ts";
import { importAdventure } from "./adventures.ts";
import { findOrCreateBlankStory } from "./own-story.ts";
import { offerCharacters } from "./session-zero/offering.ts";

const GAME_ACTIONS: ActionsOn<GameDefinition> = {
  importAdventure,
  openCharacters: ({ characterPack }) => game.packs.get(`${SYSTEM}.${characterPack}`)?.render(true),
  startTour: ({ id }) => startTour(id),
  openRules: async ({ id }) => openSheet(await getPackDocument(id, "rules")),
};

const STAGE_ACTIONS: ActionsOn<StageGame> = {
  writeStory: async (chosen) => openStoryPage(await findOrCreateBlankStory(chosen), "plan"),
  offerCharacters,
};

export const welcomeActions = (): Actions =>
  mergeActions(
    bindActions(GAME_ACTIONS, ({ id }) => registeredGames.find((definition) => definition.id === id)),
    bindActions(STAGE_ACTIONS, ({ id }) => stageGame(id)),
  );
