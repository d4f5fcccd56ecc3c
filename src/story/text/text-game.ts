import type { TextFormat } from "../../rules/text-format.ts";

/** What a game adds to reading and writing stories as text. */
export interface TextGame {
  format: TextFormat;
  /** A short story, from which a GM can start their own. */
  example: string;
  /** Gives the items that a character's text holds. If it is to be `asPrepared`, nothing that play gave is among them. */
  traitsOf(character: Actor.Implementation, options: { asPrepared: boolean }): Item.Implementation[];
  /** Whether a "Reward:" line can name this item of the game's compendium. */
  isReward(item: Item.Implementation): boolean;
}
