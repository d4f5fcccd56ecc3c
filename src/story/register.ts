import { StoryItemSheet } from "../foundry/applications/form-sheet.ts";
import { addHeaderControl } from "../foundry/applications/header-controls.ts";
import { addShortcut } from "../foundry/applications/sidebar.ts";
import { watchForRolls } from "../foundry/chat/dice-animation.ts";
import { registerSettings } from "../foundry/data/settings.ts";
import { SYSTEM } from "../foundry/system.ts";
import { registerKeepButton } from "./cards/keep-button.ts";
import { PassageCard } from "./cards/passage-card.ts";
import { PersonCard } from "./cards/person-card.ts";
import { RecapCard } from "./cards/recap-card.ts";
import { games, type Game, type SheetClass } from "./game.ts";
import { currentStory } from "./models/current.ts";
import { PersonModel } from "./models/person.ts";
import { isStory } from "./models/story.ts";
import { watchWords } from "./operations/words.ts";
import { writeAndOpenChronicle } from "./sheets/open-chronicle.ts";
import { PersonSheet } from "./sheets/person-sheet.ts";
import { openStory } from "./sheets/story-sheet.ts";

function registerSheet(documentName: "Actor" | "Item", type: string, sheet: SheetClass): void {
  foundry.applications.apps.DocumentSheetConfig.registerSheet(CONFIG[documentName].documentClass, SYSTEM, sheet, {
    types: [type],
    makeDefault: true,
    label: `TYPES.${documentName}.${type}`,
  });
}

function registerGame(definition: Game): void {
  const { dataModels, sheets, characterType, tokenBar } = definition;
  games.push(definition);
  Object.assign(CONFIG.Actor.dataModels, dataModels.Actor);
  Object.assign(CONFIG.Item.dataModels, dataModels.Item);
  Object.assign(CONFIG.ChatMessage.dataModels, dataModels.ChatMessage);
  CONFIG.Actor.trackableAttributes[characterType] = { bar: tokenBar ? [tokenBar] : [], value: [] };
  CONFIG.Dice.rolls.push(definition.rollClass);
  for (const [type, sheet] of Object.entries(sheets.Actor)) if (sheet) registerSheet("Actor", type, sheet);
  const itemSheets = new Map(Object.entries(sheets.Item));
  for (const type of Object.keys(dataModels.Item)) registerSheet("Item", type, itemSheets.get(type) ?? StoryItemSheet);
  registerSettings(definition.settings);
  addShortcut({
    ...definition.shortcut,
    isSharedWithPlayers: () => !!currentStory(definition.storyType),
    open: () => openStory(definition.id),
  });
  watchForRolls(definition.rollsField);
}

/** Registers the games, and what their stories share. Must be called in the `init` hook. */
export function registerGames(definitions: readonly Game[]): void {
  definitions.forEach(registerGame);
  CONFIG.Actor.dataModels.npc = PersonModel;
  Object.assign(CONFIG.ChatMessage.dataModels, { passage: PassageCard, person: PersonCard, recap: RecapCard });
  registerSheet("Actor", "npc", PersonSheet);
  registerSettings({
    journalNumbers: { default: true },
    offeredPacks: { default: [], config: false },
    ideaTables: { default: {}, config: false },
  });
  registerKeepButton();
  watchWords();
  addHeaderControl({
    action: "writeChronicle",
    label: "Chronicle.write",
    icon: "book",
    isShown: (actor) => game.user.isGM && !actor.pack && isStory(actor),
    run: writeAndOpenChronicle,
  });
}
