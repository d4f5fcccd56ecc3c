import { documentAt } from "../../foundry/data/documents.ts";
import { nameInUserLanguage } from "../../foundry/data/translation.ts";
import { BACKDROP_PACK, sceneId, worldScene } from "../models/backdrops.ts";
import type { Step } from "../models/step.ts";
import type { Story } from "../models/story.ts";

interface SceneEntry {
  uuid: string;
  name?: string;
  thumb?: string | null;
}

/** The field in which a GM picks the Scene behind a story or a step. */
export interface BackdropView {
  editable: boolean;
  isSet: boolean;
  thumb: string;
  /** Whether the picked Scene exists, and is not on screen already. */
  canShow: boolean;
  /** Whether the picked Scene has been deleted, or its compendium has. */
  isGone: boolean;
  scenes: { uuid: string; name: string; isPicked: boolean }[];
}

export function backdropView({ system: { backdrop } }: Story | Step, editable: boolean): BackdropView {
  const ours: SceneEntry[] = game.packs.get(BACKDROP_PACK)?.index.contents ?? [];
  // In a compendium this finds the Scene's index entry, which the types leave untyped.
  const picked = (worldScene(backdrop) ?? documentAt(backdrop)) as SceneEntry | null;
  // One of ours is listed once, under its compendium's uuid, so that the story can leave this world with it.
  const others = [...game.scenes.contents, ...(picked ? [picked] : [])].filter(
    ({ uuid }) => !ours.some((own) => sceneId(own.uuid) === sceneId(uuid)),
  );
  const scenes = [...ours, ...new Set(others)].map(({ uuid, name = "" }) => ({
    uuid,
    name: worldScene(uuid)?.name ?? nameInUserLanguage({ uuid, name }),
    isPicked: sceneId(uuid) === sceneId(backdrop),
  }));
  return {
    editable,
    isSet: !!backdrop,
    thumb: picked?.thumb ?? "",
    canShow: editable && !!picked && !worldScene(backdrop)?.active,
    isGone: !!backdrop && !picked,
    scenes: scenes.sort((a, b) => a.name.localeCompare(b.name)),
  };
}
