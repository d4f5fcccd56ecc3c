import type { MapGame } from "../foundry/map-game.ts";

export const map: MapGame = {};
