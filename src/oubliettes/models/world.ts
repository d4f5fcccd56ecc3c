// Finding this game's documents in the world.
import { idOf, isActor, unsortedActorsOf } from "../../foundry/data/documents.ts";
import { nextPosition } from "../../story/rules/order.ts";
import type { Campaign } from "./campaign.ts";
import type { Delver } from "./delver.ts";
import type { StoryScene } from "./scene.ts";

export function delverById(id: string): Delver | undefined {
  const actor = game.actors.get(id);
  return isActor(actor, "delver") ? actor : undefined;
}

/** False for a delver in a compendium, and for an unlinked token's copy, which has the id of the world's delver. */
export const isWorldDelver = (delver: Delver): boolean => delver === delverById(idOf(delver));

/** Gives the delvers with these ids who still exist. Those without a seat come last. */
export function inSeatingOrder({ system: { party } }: Campaign, ids: readonly string[]): Delver[] {
  const seatOf = (id: string): number => party[id] ?? Number.MAX_SAFE_INTEGER;
  return ids.toSorted((a, b) => seatOf(a) - seatOf(b) || (a < b ? -1 : 1)).flatMap((id) => delverById(id) ?? []);
}

export const seatedDelvers = (campaign: Campaign): Delver[] =>
  inSeatingOrder(campaign, Object.keys(campaign.system.party));

/** Gives the campaign in play: the one with an open scene, or else the one in which a scene was opened last. */
export function activeCampaign(): Campaign | undefined {
  const played = unsortedActorsOf("campaign").filter(({ system }) => system.latestScene);
  const isOpen = ({ system }: Campaign): number => Number(!!system.openScene);
  const openingOrder = ({ system }: Campaign): number => system.latestScene?.system.openingOrder ?? 0;
  const createdAt = ({ _stats }: Campaign): number => _stats.createdTime ?? 0;
  return played.sort(
    (a, b) => isOpen(b) - isOpen(a) || openingOrder(b) - openingOrder(a) || createdAt(a) - createdAt(b),
  )[0];
}

/** Gives the scenes that have been played in any of the world's campaigns. */
export const allPlayedScenes = (): StoryScene[] =>
  unsortedActorsOf("campaign").flatMap(({ system }) => system.playedScenes);

export function sceneByRun(run: string): StoryScene | undefined {
  return run ? allPlayedScenes().find(({ system }) => system.run === run) : undefined;
}

export function campaignOf(scene: StoryScene): Campaign | undefined {
  const { parent } = scene;
  return isActor(parent, "campaign") ? parent : undefined;
}

/** Gives the open scene, if it has a hindrance and the delver is in it. */
export function sceneHindering(delver: Delver): StoryScene | undefined {
  const scene = isWorldDelver(delver) ? activeCampaign()?.system.openScene : undefined;
  return scene?.system.hindrance && idOf(delver) in scene.system.party ? scene : undefined;
}

export const isLatestScene = (scene: StoryScene): boolean => campaignOf(scene)?.system.latestScene === scene;

/** Gives the `openingOrder` for a scene that opens now. */
export const nextOpeningOrder = (): number => nextPosition(allPlayedScenes().map(({ system }) => system.openingOrder));

/** Gives every delver who can hold something from a scene: those in it, and all who have had a seat in its campaign. */
export function delversOf(scene: StoryScene): Delver[] {
  const { party, unseated } = campaignOf(scene)?.system ?? {};
  return Object.keys({ ...scene.system.party, ...party, ...unseated }).flatMap((id) => delverById(id) ?? []);
}
