import type { GameId } from "./game-id.ts";

/** An icon on a character's tokens. */
export interface TokenMark {
  /** The id of its status, for modules. */
  id: string;
  name: string;
  img: string;
}

/** A colour set of Dice So Nice. The foreground is the colour of the numbers. */
export type DiceColours = Record<"foreground" | "background" | "outline" | "edge", string>;

/** What a game adds to portraits, tokens and 3D dice. */
export interface MapGame {
  characterType: Actor.SubType;
  /** How many portraits packs/icons.yml names after that type, as in "hero-1". The game's people use them too. */
  portraitCount: number;
  /** The path in a character's system data of the `{value, max}` that its token shows as a bar. */
  bar?: string;
  /** Gives the marks that this user may see now. They are never stored, so they follow every correction. */
  marks(actor: Actor.Implementation): TokenMark[];
  diceColours: DiceColours;
}

export type RegisteredMapGame = MapGame & { id: GameId };

export const mapGames: RegisteredMapGame[] = [];

/** Gives the game whose characters are of this type, if there is one. */
export function gameOfCharacter(type: string): RegisteredMapGame | undefined {
  return mapGames.find(({ characterType }) => characterType === type);
}
