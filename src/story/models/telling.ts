import type { GameId } from "../../foundry/game-id.ts";
import { games } from "../game.ts";
import type { StoryLine } from "../rules/telling.ts";

export interface ChronicleSection {
  heading: string;
  /** The id of the scene or situation that it tells, if it tells one. */
  stepId?: string;
  /** HTML, which may hold secrets. */
  framing?: string;
  /** Only what every player may know. */
  lines: StoryLine[];
}

export interface ChroniclePage {
  /** Finds the same page again when the chronicle is next written. For a story, it is the id of its actor. */
  id: string;
  title: string;
  /** Plain text, which opens the page. */
  premise: string;
  /** When it was last played, by the server's clock. It is 0 if its game has played another story since. */
  playedAt: number;
  sections: ChronicleSection[];
  /**
   * Version 0.1.0 kept nothing of a deleted character, so its page may be the only record of one. If this is set,
   * that page is replaced only by one that has all of its lines.
   */
  keepsEarlierLines?: boolean;
}

export const allChroniclePages = (): (ChroniclePage & { gameId: GameId })[] =>
  games.flatMap((definition) => definition.chroniclePages().map((page) => ({ ...page, gameId: definition.id })));
