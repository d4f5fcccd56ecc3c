// A survivor's traits and track, as their sheet and their row both show them.
import { idAndName, idOf } from "../../foundry/data/documents.ts";
import type { Named } from "../../rules/input.ts";
import { knownSurvivor, type KnownSurvivor } from "../models/known.ts";
import type { Survivor } from "../models/survivor.ts";
import type { TraitKind } from "../rules/pool.ts";
import { memoryQuestion } from "./forgetting-view.ts";
import { traitChoiceView, type TraitChoiceView } from "./placing-view.ts";

interface TrackCellView {
  isFull: boolean;
  canSet: boolean;
  /** The value to which a click sets the track. */
  setsTo: number;
}

export interface TrackView {
  value: number;
  size: number;
  isFull: boolean;
  cells: TrackCellView[];
}

function trackView(survivor: Survivor, { track, state }: KnownSurvivor): TrackView {
  const { value, size } = track;
  const isFull = state.owed.length > 0;
  const cells = Array.from({ length: size }, (_, index): TrackCellView => {
    const level = index + 1;
    return {
      isFull: level <= value || isFull,
      // Only a push can fill the last cell.
      canSet: game.user.isGM && !survivor.pack && level < size,
      // A click on the highest full cell empties it, which is how the GM gets down to zero.
      setsTo: level === value ? level - 1 : level,
    };
  });
  return { value, size, isFull, cells };
}

export interface SurvivorView {
  name: string;
  traits: (Named & { uuid: string; kind: TraitKind; memory: string; question: string; isForgotten: boolean })[];
  track: TrackView;
  isLost: boolean;
  traitChoice: TraitChoiceView | null;
}

export function survivorView(survivor: Survivor): SurvivorView {
  const known = knownSurvivor(survivor);
  const { state } = known;
  return {
    name: survivor.name,
    traits: survivor.system.traits.map((trait) => ({
      ...idAndName(trait),
      uuid: trait.uuid,
      kind: trait.system.kind,
      memory: trait.system.description,
      question: survivor.isOwner && !survivor.system.hasBeenPlayed ? memoryQuestion(trait) : "",
      isForgotten: state.forgotten.has(idOf(trait)),
    })),
    track: trackView(survivor, known),
    isLost: state.lost,
    traitChoice: state.owed.length ? traitChoiceView(survivor) : null,
  };
}
