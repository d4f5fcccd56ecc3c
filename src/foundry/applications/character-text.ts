import type { GameId } from "../game-id.ts";

interface CharacterText {
  /** Fills a blank actor from a text, or resolves to false if the text is no character. */
  fill: (actor: Actor.Implementation, gameId: GameId, text: string) => Promise<boolean>;
}

/** The text format is in `story/`, which is above the sheets and so puts its function here as it registers. */
export const characterText: CharacterText = { fill: () => Promise.resolve(false) };
