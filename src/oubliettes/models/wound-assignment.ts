// Works out who bears the wounds of a failed scene. `woundBearers` explains the order of claims.
import { idOf, itemById, unsortedActorsOf } from "../../foundry/data/documents.ts";
import { type Candidate, woundBearers } from "../rules/wounds.ts";
import type { Delver } from "./delver.ts";
import type { WoundItem } from "./items.ts";
import { endResult } from "./scene-state.ts";
import type { StoryScene } from "./scene.ts";
import { delverById, isLatestScene, isWorldDelver } from "./world.ts";

/** A wound from a scene has the scene's run as its id, so a delver can never take two. */
export const woundFrom = (scene: StoryScene, delver: Delver | undefined): WoundItem | undefined =>
  itemById(delver, "wound", scene.system.run);

export interface WoundAssignment {
  wounds: number;
  candidates: Candidate[];
  bearers: string[];
}

function candidateIn(scene: StoryScene, id: string): Candidate {
  const { chosenOrder, sparedOrder, releasedOrder, outcomeId, log } = scene.system;
  const delver = delverById(id);
  const volunteered = delver?.system.volunteered;
  // When play moves on, the volunteers who bear a wound are recorded as chosen, and the others no longer matter.
  const isVolunteer = volunteered?.outcomeId === outcomeId && volunteered.order > releasedOrder && isLatestScene(scene);
  return {
    id,
    hasWound: !!log.wounds[id]?.name || !!woundFrom(scene, delver),
    chosenOrder: chosenOrder[id] ?? 0,
    sparedOrder: sparedOrder[id] ?? 0,
    volunteeredOrder: isVolunteer ? volunteered.order : 0,
  };
}

export function woundAssignment(scene: StoryScene): WoundAssignment {
  const { log, woundsSettled } = scene.system;
  const wounds = woundsSettled ? 0 : (endResult(scene)?.wounds ?? 0);
  // A deleted delver stays a candidate only if the wound was already theirs.
  const candidates = (wounds ? log.party : [])
    .map(({ id }) => candidateIn(scene, id))
    .filter(({ id, hasWound, chosenOrder, sparedOrder }) => delverById(id) ?? (hasWound || chosenOrder > sparedOrder));
  return { wounds: Math.min(wounds, candidates.length), candidates, bearers: woundBearers(wounds, candidates) };
}

/** Counts the scene's wounds that have no bearer. */
export function unassignedWounds(scene: StoryScene): number {
  const { wounds, bearers } = woundAssignment(scene);
  return Math.max(0, wounds - bearers.length);
}

/** Gives the scenes, in any campaign, from which a delver bears a wound whose form they have not chosen yet. */
export function scenesOwingWound(delver: Delver): StoryScene[] {
  if (!isWorldDelver(delver)) return [];
  const id = idOf(delver);
  // Working out a scene's bearers reads every delver, so it is done only for scenes in which this one has a claim.
  const hasClaim = ({ system }: StoryScene): boolean =>
    id in system.chosenOrder || delver.system.volunteered.outcomeId === system.outcomeId;
  return unsortedActorsOf("campaign")
    .flatMap(({ system }) => system.scenesWithWoundDue.filter(hasClaim))
    .filter((scene) => !candidateIn(scene, id).hasWound && woundAssignment(scene).bearers.includes(id));
}
