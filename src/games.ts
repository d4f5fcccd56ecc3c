// The one list of games. Nothing outside a game's own folder names it but this file.
import { lethe } from "./lethe/register.ts";
import { oubliettes } from "./oubliettes/register.ts";

export const GAMES = [oubliettes, lethe];
