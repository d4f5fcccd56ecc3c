// What a game's definition adds for the bar and for session zero. Both are above the games, which cannot import them.
import type { Actions } from "../foundry/applications/actions.ts";
import type { NewItem } from "../foundry/data/writes.ts";
import type { GameId } from "../foundry/game-id.ts";
import type { GameBarView } from "./views/bar-view.ts";
import type { Story } from "./models/story.ts";

/** In the order in which they claim the bar. */
export const STORY_STAGES = ["open", "between", "waiting", "over"] as const;

export interface CurrentStory {
  story: Story;
  stage: (typeof STORY_STAGES)[number];
}

export interface SessionZeroGame {
  /** The keys of a new character's traits. Each has a roll table, as `drawLine` explains. */
  traitLines: readonly string[];
  traitItems(lines: Record<string, string>): NewItem[];
  /** Gives a character a seat. `formerId` is that of the one whom its player played until now, or a blank. */
  seat(story: Story, character: Actor.Implementation, formerId: string): Promise<void>;
}

export interface StageGame {
  id: GameId;
  characterType: Actor.SubType;
  storyType: Actor.SubType;
  /** The id of the Scene in our compendium that a new story starts with. */
  backdropId: string;
  /** The story that is being played or, failing that, the one most likely to be played next. */
  currentStory(): CurrentStory | undefined;
  /** These are fetched on first use. `actingId` is that of the character whose portrait this user has clicked. */
  loadBarView(): Promise<{ barView: (actingId: string) => GameBarView }>;
  loadBarActions(): Promise<{ barActions: () => Actions }>;
  loadSessionZero(): Promise<{ sessionZero: SessionZeroGame }>;
}

export const stageGames: StageGame[] = [];

export const stageGame = (id: string): StageGame | undefined => stageGames.find((other) => other.id === id);
