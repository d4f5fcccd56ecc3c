// The portraits that characters and people get when nobody supplies a picture.
import { portraitsToDraw } from "../../rules/portraits.ts";
import { iconPath } from "../system.ts";

/** What this client has drawn. An actor that is still being created is not yet in the world. */
const drawn: string[] = [];

/** packs/icons.yml numbers each game's portraits after its type of character, as in "delver-1". */
export const portraitPaths = (characterType: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => iconPath(`${characterType}-${index + 1}`));

export const isRolledPortrait = (path: string): boolean =>
  Object.keys(CONFIG.Actor.dataModels).some((type) => path.replace(/-\d+\.svg$/, "-0.svg") === iconPath(`${type}-0`));

/** Gives one of these portraits, which nobody in the world has unless all are taken. */
export function newPortrait(portraits: readonly string[], except?: string | null): string {
  const all = portraits.filter((path) => path !== except);
  const inUse = game.actors.map(({ img }) => img ?? "");
  const choices = portraitsToDraw(all, inUse, drawn);
  const portrait = choices[Math.floor(Math.random() * choices.length)] ?? "";
  drawn.push(portrait);
  return portrait;
}
