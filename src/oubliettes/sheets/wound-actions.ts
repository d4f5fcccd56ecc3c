import type { ActionsOn } from "../../foundry/applications/actions.ts";
import { openSheet } from "../../foundry/applications/open-sheet.ts";
import type { StoryScene } from "../models/scene.ts";
import { delverById } from "../models/world.ts";
import { requireDelver } from "../operations/scenes.ts";
import { chooseWounded, spare, volunteer, woundByLots } from "../operations/wound-bearers.ts";

/** The actions of parts/wound-assignment.hbs, which the tracker and the outcome card both show. */
export const WOUND_ASSIGNMENT_ACTIONS: ActionsOn<StoryScene> = {
  volunteer: (scene, { id }) => volunteer(scene, requireDelver(delverById(id))),
  chooseWound: (_scene, { id }) => openSheet(delverById(id)),
  wound: (scene, { id }) => chooseWounded(scene, id),
  spare: (scene, { id }) => spare(scene, id),
  drawLots: (scene) => woundByLots(scene),
};
