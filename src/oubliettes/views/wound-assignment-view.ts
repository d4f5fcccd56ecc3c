import { woundAssignment, woundFrom } from "../models/aftermath.ts";
import { delverById } from "../models/delver.ts";
import type { StoryScene } from "../models/scene.ts";
import { isScar } from "../rules/wounds.ts";

export interface WoundCandidateView {
  id: string;
  name: string;
  isBearer: boolean;
  /** Null until they have chosen its form. */
  wound: { name: string; isScar: boolean } | null;
  canChoose: boolean;
  canVolunteer: boolean;
}

export interface WoundAssignmentView {
  unassigned: number;
  candidates: WoundCandidateView[];
  /** Whether to show the GM's buttons. */
  canAssign: boolean;
}

/** Who bears a failed scene's wounds, for the tracker and the outcome card. It is null if the scene deals none. */
export function woundAssignmentView(scene: StoryScene, { canAssign = false } = {}): WoundAssignmentView | null {
  const { wounds, bearers, candidates } = woundAssignment(scene);
  if (!wounds) return null;
  const unassigned = Math.max(0, wounds - bearers.length);
  const rows = candidates.map(({ id, isSpared }): WoundCandidateView => {
    const delver = delverById(id);
    const wound = woundFrom(scene, delver);
    const isBearer = bearers.includes(id);
    const isOwner = !!delver?.isOwner;
    return {
      id,
      name: delver?.name ?? "",
      isBearer,
      wound: wound ? { name: wound.name, isScar: isScar(wound.system) } : null,
      canChoose: isOwner && isBearer && !wound,
      canVolunteer: isOwner && !game.user.isGM && unassigned > 0 && !isBearer && !isSpared,
    };
  });
  return { unassigned, candidates: rows, canAssign };
}
