// Shared code knows a game only through the definition that the game's register.ts exports.
import { registerActorSheet, type ActorSheetClass } from "./applications/actor-sheet.ts";
import { registerItemSheet, StoryItemSheet, type ItemSheetClass } from "./applications/item-sheet.ts";
import { addHotbarTraits, type HotbarTraits } from "./applications/hotbar.ts";
import { addShortcut, type Shortcut } from "./applications/sidebar.ts";
import { addPartials } from "./applications/templates.ts";
import type { TourDefinition } from "./applications/tour.ts";
import { watchForRolls, type RollsInChanges } from "./chat/dice-animation.ts";
import { registerSettings, type SettingDefinitions } from "./data/settings.ts";
import type { GameId } from "./game-id.ts";
import { fullKey } from "./i18n.ts";
import type { MapGame } from "./map-game.ts";
import type { WorldMigration } from "./migrations/migrate-world.ts";

export interface GameDefinition {
  id: GameId;
  /** The name of the compendium that holds its sample characters. */
  characterPack: string;
  /** The id of the Adventure that the welcome card imports. */
  adventureId: string;
  dataModels: {
    Actor: Partial<typeof CONFIG.Actor.dataModels>;
    Item: Partial<typeof CONFIG.Item.dataModels>;
    ChatMessage: Partial<typeof CONFIG.ChatMessage.dataModels>;
  };
  actorSheets: [type: Actor.SubType, sheet: ActorSheetClass][];
  /** The item types that are not listed get `StoryItemSheet`. */
  itemSheets: [type: Item.SubType, sheet: ItemSheetClass][];
  rollClass: (typeof CONFIG.Dice.rolls)[number];
  rollsInChanges: RollsInChanges;
  /** The names of its partials, under `templates/<id>/parts/`. */
  partials: string[];
  settings: SettingDefinitions;
  shortcut: Shortcut;
  hotbar: HotbarTraits;
  tour: TourDefinition;
  map: MapGame;
  loadWorldMigrations?(): Promise<WorldMigration[]>;
  /** Called once the world is migrated. */
  onReady?(): Promise<unknown>;
  /** What macros find at `game.system.api.<id>`. */
  api: Record<string, unknown>;
}

export const registeredGames: GameDefinition[] = [];

function registerGame(definition: GameDefinition): void {
  const { id, dataModels } = definition;
  registeredGames.push(definition);
  Object.assign(CONFIG.Actor.dataModels, dataModels.Actor);
  Object.assign(CONFIG.Item.dataModels, dataModels.Item);
  Object.assign(CONFIG.ChatMessage.dataModels, dataModels.ChatMessage);
  CONFIG.Dice.rolls.push(definition.rollClass);
  for (const [type, sheet] of definition.actorSheets) registerActorSheet(type, sheet);
  for (const [type, sheet] of definition.itemSheets) registerItemSheet([type], sheet, `TYPES.Item.${type}`);
  addPartials(`${id}/parts`, definition.partials);
  registerSettings(definition.settings);
  addShortcut(definition.shortcut);
  addHotbarTraits(definition.hotbar);
  watchForRolls(definition.rollsInChanges);
}

/** Must be called in the `init` hook. */
export function registerGames(definitions: readonly GameDefinition[]): void {
  definitions.forEach(registerGame);
  const withOwnSheet: string[] = definitions.flatMap(({ itemSheets }) => itemSheets.map(([type]) => type));
  const itemTypes = definitions.flatMap(({ dataModels }) => Object.keys(dataModels.Item));
  registerItemSheet(
    itemTypes.filter((type) => !withOwnSheet.includes(type)),
    StoryItemSheet,
    fullKey("Item.sheet"),
  );
}
