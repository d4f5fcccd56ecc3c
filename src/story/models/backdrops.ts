// A story and each of its steps can name a Scene, which is then what everyone looks at.
import { scenePicture } from "../../foundry/generations.ts";
import { SYSTEM } from "../../foundry/system.ts";
import type { Step } from "./step.ts";
import type { Story } from "./story.ts";

export const BACKDROP_PACK = `${SYSTEM}.backdrops`;

/** The key under which a change to any Scene is reported. */
export const BACKDROPS = "backdrops";

export const ownBackdropUuid = (id: string): string => `Compendium.${BACKDROP_PACK}.Scene.${id}`;

/** Foundry may give a new world a Scene with this id, which nobody has chosen. */
export const isScreenEmpty = (): boolean => (game.scenes.active?.id ?? "NUEDEFAULTSCENE0") === "NUEDEFAULTSCENE0";

/** A Scene from a compendium keeps its id when it is imported, so the id finds it wherever its uuid points. */
export const sceneId = (uuid: string): string => uuid.split(".").at(-1) ?? "";

export const worldScene = (uuid: string): Scene.Stored | undefined => game.scenes.get(sceneId(uuid));

/** Gives the uuid of the Scene that stands behind a step, or a blank. */
export const backdropOf = (story: Story, step?: Step): string => step?.system.backdrop || story.system.backdrop;

/** Gives the backdrop for an improvised step: the last step's or one of ours, if it is on screen, or else a blank. */
export function backdropToKeep({ system: { latestStep, backdrop } }: Story): string {
  if (!latestStep || worldScene(backdrop)?.active) return "";
  if (worldScene(latestStep.system.backdrop)?.active) return latestStep.system.backdrop;
  const id = game.scenes.active?.id ?? "";
  return game.packs.get(BACKDROP_PACK)?.index.has(id) ? ownBackdropUuid(id) : "";
}

/** Gives the path of a backdrop's picture. It is blank until the Scene is in the world, as it is once it has been shown. */
export function backdropPicture(uuid: string): string {
  const scene = worldScene(uuid);
  return scene ? scenePicture(scene) : "";
}

/** The same, but a Scene that is only in a compendium is read from there. */
export async function loadBackdropPicture(uuid: string): Promise<string> {
  const scene: unknown = worldScene(uuid) ?? (uuid ? await fromUuid(uuid) : null);
  return scene instanceof CONFIG.Scene.documentClass ? scenePicture(scene) : "";
}
