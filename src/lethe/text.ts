import type { TextGame } from "../story/text/text-game.ts";

export const text: TextGame = {};
