// The portraits that characters and people get when nobody supplies a picture.
import { portraitsToDraw } from "../../rules/portraits.ts";
import type { GameId } from "../game-id.ts";
import { mapGames } from "../map-game.ts";
import { iconPath } from "../system.ts";

/** What this client has drawn. An actor that is still being created is not yet in the world. */
const drawn: string[] = [];

export function portraitsOf(gameId: GameId): string[] {
  const { characterType, portraitCount = 0 } = mapGames.find(({ id }) => id === gameId) ?? {};
  return Array.from({ length: portraitCount }, (_, index) => iconPath(`${characterType}-${index + 1}`));
}

/** Gives the path of one of a game's portraits, which nobody in the world has unless all are taken. */
export function newPortrait(gameId: GameId, except?: string | null): string {
  const all = portraitsOf(gameId).filter((path) => path !== except);
  const inUse = game.actors.map(({ img }) => img ?? "");
  const choices = portraitsToDraw(all, inUse, drawn);
  const portrait = choices[Math.floor(Math.random() * choices.length)] ?? "";
  drawn.push(portrait);
  return portrait;
}
