// Finding this game's documents in the world.
import { actorById, idOf, isActor, unsortedActorsOf } from "../../foundry/data/documents.ts";
import { lastPlayedStory } from "../../story/models/current.ts";
import type { Campaign } from "./campaign.ts";
import type { Delver } from "./delver.ts";
import type { StoryScene } from "./scene.ts";

export const delverById = (id: string): Delver | undefined => actorById(id, "delver");

/** False for a delver in a compendium, and for an unlinked token's copy, which has the id of the world's delver. */
export const isWorldDelver = (delver: Delver): boolean => delver === delverById(idOf(delver));

/** These two are of the campaign in which rolls count. */
export const latestScene = (): StoryScene | undefined => lastPlayedStory("campaign")?.system.latestStep;
export const openScene = (): StoryScene | undefined => lastPlayedStory("campaign")?.system.openStep;

/** Gives the scenes that have been played in any of the world's campaigns. */
export const allPlayedScenes = (): StoryScene[] =>
  unsortedActorsOf("campaign").flatMap(({ system }) => system.playedSteps);

export function sceneByRun(run: string): StoryScene | undefined {
  return run ? allPlayedScenes().find(({ system }) => system.run === run) : undefined;
}

export function campaignOf(scene: StoryScene): Campaign | undefined {
  const { parent } = scene;
  return isActor(parent, "campaign") ? parent : undefined;
}

/** Gives the open scene, if it has a hindrance and the delver is in it. */
export function sceneHindering(delver: Delver): StoryScene | undefined {
  const scene = isWorldDelver(delver) ? openScene() : undefined;
  return scene?.system.hindranceInForce && scene.system.admits(idOf(delver)) ? scene : undefined;
}

export const isLatestScene = (scene: StoryScene): boolean => campaignOf(scene)?.system.latestStep === scene;

/** The delvers keep their records of a campaign's last two scenes, for a reopening and for words that are added late. */
export const isRecentScene = (scene: StoryScene): boolean =>
  !!campaignOf(scene)?.system.playedSteps.slice(-2).includes(scene);

/** Gives every delver who can hold something from a scene: those in it or offline, and all who have had a seat in its campaign. */
export function delversOf(scene: StoryScene): Delver[] {
  const { party, unseated } = campaignOf(scene)?.system ?? {};
  return Object.keys({ ...scene.system.party, ...scene.system.offline, ...party, ...unseated }).flatMap(
    (id) => delverById(id) ?? [],
  );
}
