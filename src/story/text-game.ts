import type { SystemData, TextFormat } from "../rules/text-format.ts";

/** What a game adds to reading and writing stories as text. */
export interface TextGame {
  format: TextFormat;
  /** Gives the items that a character's text holds. */
  traitsOf(character: Actor.Implementation): Item.Implementation[];
  /** Gives those fields of a step that play can change, as they were planned. */
  asPlanned(step: Item.Implementation): SystemData;
  /** Whether the GM has filled in any of the game's own fields of a step. */
  hasPreparation(step: Item.Implementation): boolean;
}
