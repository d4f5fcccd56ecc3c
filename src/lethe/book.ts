import type { BookGame } from "../story/book/book-game.ts";

export const book: BookGame = {};
