// Who sits at the table, and who may hear what.
import { PLAYER_COUNT } from "./options.ts";

export const GMS = ["Gamemaster", "Assistant"];
export const PLAYERS = Array.from({ length: PLAYER_COUNT }, (_, index) => `Player ${index + 1}`);
export const CHARACTERS = ["Ash", "Birch", "Cedar", "Dock", "Elm", "Fern", "Gorse", "Hazel"].slice(0, PLAYERS.length);
export const VISIBILITIES = ["public", "public", "public", "gm", "blind", "self"];

export const isGM = (user: string) => GMS.includes(user);
export const characterOf = (user: string) => CHARACTERS[PLAYERS.indexOf(user)];
export const playerOf = (character: string) => PLAYERS[CHARACTERS.indexOf(character)];

/** Users' names, or null for everyone. */
export type Audience = string[] | null;

export const hears = (audience: Audience, user: string) => !audience || audience.includes(user);
