import { registeredGames } from "../../foundry/game.ts";
import { mapGames } from "../../foundry/map-game.ts";
import { watchTokens } from "./redraw-tokens.ts";

/** Must be called in the `init` hook, after the games are registered. */
export function registerMap(): void {
  for (const { id, map } of registeredGames) {
    mapGames.push({ ...map, id });
    CONFIG.Actor.trackableAttributes[map.characterType] = { bar: map.bar ? [map.bar] : [], value: [] };
  }
  CONFIG.Combat.initiative.decimals = 0;
  watchTokens();
  Hooks.once("diceSoNiceReady", async (dice3d) => (await import("./dice-colours.ts")).offerDiceColours(dice3d));
}
