import { idAndName } from "../../foundry/data/documents.ts";
import { playersOf } from "../../foundry/data/permissions.ts";
import { formatList, localize } from "../../foundry/i18n.ts";
import type { Named } from "../../rules/input.ts";
import { gameOfStory, type Game } from "../game.ts";
import { characterPacks } from "../models/offered-packs.ts";
import { canManage, type Story } from "../models/story.ts";
import { readyActors } from "./operations.ts";

export interface OfferedPacksView {
  packs: (Named & { count: number; isOffered: boolean })[];
}

export const offeredPacksView = (definition: Game): OfferedPacksView => ({
  packs: characterPacks(definition).map(({ collection, title, uuids, isSamples, isOffered }) => ({
    id: collection,
    name: isSamples ? localize("Ready.samples") : title,
    count: uuids.length,
    isOffered: !!isOffered,
  })),
});

export interface ReadyCharactersView extends OfferedPacksView {
  characters: (Named & { img: string; players: string })[];
}

/** Null unless this user can change them. */
export function readyCharactersView(story: Story): ReadyCharactersView | null {
  if (!canManage(story)) return null;
  const characters = readyActors(story).map((actor) => ({
    ...idAndName(actor),
    img: actor.img ?? "",
    players: formatList(playersOf(actor).map(({ name }) => name)),
  }));
  return { characters, ...offeredPacksView(gameOfStory(story)) };
}
