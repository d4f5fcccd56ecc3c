import { isAnimating } from "../../foundry/chat/dice-animation.ts";
import { formatList } from "../../foundry/i18n.ts";
import type { Named } from "../../rules/input.ts";
import type { Delver } from "../models/delver.ts";
import type { WoundItem } from "../models/items.ts";
import { completeLog } from "../models/scene-log.ts";
import type { StoryScene } from "../models/scene.ts";
import { openWounds } from "../models/traits.ts";
import { delverById, isLatestScene } from "../models/world.ts";
import { woundAssignment, woundFrom } from "../models/wound-assignment.ts";
import { surplusClaimants } from "../rules/wounds.ts";

export interface WoundCandidateView extends Named {
  isBearer: boolean;
  isDeleted: boolean;
  /** Null until they have chosen its form. */
  wound: { name: string; isScar: boolean; closedAs: "healed" | "cleared" | null } | null;
  canChoose: boolean;
  canVolunteer: boolean;
}

export interface WoundAssignmentView {
  unassigned: number;
  /** What one click can do for all of those wounds. Among one delver there is nothing to draw. */
  shortCut: "lots" | "all" | null;
  candidates: WoundCandidateView[];
  /** The names of the volunteers who came too late, as a list. */
  notNeeded: string;
  /** Whether to show the GM's buttons. */
  canAssign: boolean;
}

function closedAs(delver: Delver | undefined, wound: WoundItem | undefined): "healed" | "cleared" | null {
  if (!delver || !wound || openWounds(delver, isAnimating).includes(wound)) return null;
  return wound.system.healed ? "healed" : "cleared";
}

/** Who bears a failed scene's wounds, for the tracker and the outcome card. It is null if the scene deals none. */
export function woundAssignmentView(scene: StoryScene, { canAssign = false } = {}): WoundAssignmentView | null {
  const { wounds, bearers, candidates } = woundAssignment(scene);
  if (!wounds) return null;
  const log = completeLog(scene);
  const nameOf = (id: string): string =>
    delverById(id)?.name ?? log.party.find((member) => member.id === id)?.name ?? "";
  // A wound can be assigned only until the next scene starts.
  const unassigned = isLatestScene(scene) ? Math.max(0, wounds - bearers.length) : 0;
  const rows = candidates.map(({ id, hasWound }): WoundCandidateView => {
    const delver = delverById(id);
    const line = hasWound ? log.wounds[id] : undefined;
    const isBearer = bearers.includes(id);
    const isOwner = !!delver?.isOwner;
    return {
      id,
      name: nameOf(id),
      isBearer,
      isDeleted: !delver,
      wound: line
        ? { name: line.name, isScar: line.isScar, closedAs: closedAs(delver, woundFrom(scene, delver)) }
        : null,
      canChoose: isOwner && isBearer && !hasWound,
      canVolunteer: isOwner && !game.user.isGM && unassigned > 0 && !isBearer,
    };
  });
  const notNeeded = formatList(surplusClaimants(wounds, candidates).map(nameOf));
  const unwounded = candidates.length - bearers.length;
  const shortCut = unwounded > unassigned ? "lots" : unwounded > 1 ? "all" : null;
  return { unassigned, shortCut, candidates: rows, notNeeded, canAssign };
}
