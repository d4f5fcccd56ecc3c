// The one list of games. Nothing outside a game's own folder names it but this file.
import { lethe } from "./lethe/game.ts";
import { oubliettes } from "./oubliettes/game.ts";

export const GAMES = [oubliettes, lethe];
