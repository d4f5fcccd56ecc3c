import { registeredGames } from "../../foundry/game.ts";
import { mapGames } from "../../foundry/map-game.ts";

/** Must be called in the `init` hook, after the games are registered. */
export function registerMap(): void {
  for (const { id, map } of registeredGames) mapGames.push({ ...map, id });
}
