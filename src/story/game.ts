// Shared code knows a game only by its `Game`, which the game's own game.ts exports.
import type { BookGame } from "../book/paper.ts";
import type { Actions } from "../foundry/applications/actions.ts";
import type { Shortcut } from "../foundry/applications/sidebar.ts";
import type { TourDefinition } from "../foundry/applications/tour.ts";
import type { TokenMark } from "../foundry/data/model.ts";
import type { SettingDefinitions } from "../foundry/data/settings.ts";
import type { NewItem } from "../foundry/data/writes.ts";
import type { GameId } from "../foundry/game-id.ts";
import type { WorldMigration } from "../foundry/migrations/migrate-world.ts";
import type { LanguageKey } from "../rules/language.ts";
import type { Lifecycle } from "./lifecycle.ts";
import type { Story } from "./models/story.ts";
import type { Teller } from "./models/telling.ts";
import type { IdeaKind } from "./operations/ideas.ts";
import type { TextGame } from "./text-game.ts";
import type { GameBarView } from "./views/bar-view.ts";

/** A colour set of Dice So Nice. The foreground is the colour of the numbers. */
export type DiceColours = Record<"foreground" | "background" | "outline" | "edge", string>;

export type SheetClass = foundry.applications.api.DocumentSheetV2.AnyConstructor;

export interface Game {
  id: GameId;
  characterType: Actor.SubType;
  storyType: Actor.SubType;
  stepType: Item.SubType;

  // What is registered with Foundry.
  dataModels: {
    Actor: Partial<typeof CONFIG.Actor.dataModels>;
    Item: Partial<typeof CONFIG.Item.dataModels>;
    ChatMessage: Partial<typeof CONFIG.ChatMessage.dataModels>;
  };
  /** By document type. Worlds store the names of these classes. An item that is not listed gets `StoryItemSheet`. */
  sheets: { Actor: Partial<Record<Actor.SubType, SheetClass>>; Item: Partial<Record<Item.SubType, SheetClass>> };
  rollClass: (typeof CONFIG.Dice.rolls)[number];
  settings: SettingDefinitions;
  /** Opens its story, from the Actors tab and from the bar. */
  shortcut: Pick<Shortcut, "label" | "icon" | "keybinding">;
  /** A tour of its story's window. */
  tourSteps: TourDefinition["steps"];
  worldMigrations: WorldMigration[];
  /** Called once the world is migrated. A screen that covers the bar must offer `pause` itself. */
  onReady(pause: () => void): Promise<unknown>;
  /** What macros find at `game.system.api.<id>`. */
  api: Record<string, unknown>;

  // What it has in the system's compendiums.
  characterPack: string;
  adventureId: string;
  /** The id of the Scene that a new story starts with. */
  backdropId: string;

  // Its characters.
  portraits: string[];
  /** The keys of a new character's traits. Each has a roll table, as `drawLine` explains. */
  traitLines: readonly string[];
  traitItems(lines: Record<string, string>): NewItem[];
  /** The types of item that can be dragged from a character to the hotbar. */
  traitTypes: Item.SubType[];
  /** Does what a click on the trait does on its character's sheet. */
  useTrait(trait: Item.Implementation): Promise<unknown>;
  /** The field of a character's system data that holds their rolls, by message id and with their `faces`. */
  rollsField: string;
  /** The path in a character's system data of the `{value, max}` that their token shows as a bar. */
  tokenBar?: string;
  tokenMarks(character: Actor.Implementation): TokenMark[];
  diceColours: DiceColours;
  /** Whether the character can no longer be played, and so joins no party. */
  isOutOfPlay?: (character: Actor.Implementation) => boolean;

  // Its stories.
  /** The name of one that is made when it is first needed. */
  untitledStory: LanguageKey;
  lifecycle: Lifecycle;
  /** What the GM can roll on a table. The first kind gives a step. */
  ideaKinds: readonly [IdeaKind, ...IdeaKind[]];
  /** `actingId` is that of the character whose portrait this user has clicked. */
  barView(actingId: string): GameBarView;
  barActions(): Actions;
  teller(): Teller;
  book: BookGame;
  text: TextGame;
}

/** The games of src/games.ts, once Foundry's `init` hook has run. */
export const games: Game[] = [];

export const gameById = (id: string): Game | undefined => games.find((other) => other.id === id);

export const gameOfCharacter = (type: string): Game | undefined =>
  games.find(({ characterType }) => characterType === type);

export function gameOfStory({ system }: Story): Game {
  const definition = gameById(system.gameId);
  if (!definition) throw new Error(`The game "${system.gameId}" is not registered.`);
  return definition;
}
