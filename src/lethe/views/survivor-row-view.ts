// One survivor on the first page of a journey's sheet, where players see it too.
import { canPlay } from "../../foundry/data/permissions.ts";
import type { Named } from "../../rules/input.ts";
import type { RowToggleView } from "../../story/views/story-views.ts";
import type { Survivor } from "../models/survivor.ts";
import { actionEntries, canUndo, confirmedEntries, undoableTaking } from "../rules/ledger.ts";
import { survivorView, type SurvivorView } from "./survivor-view.ts";

interface CorrectionsView {
  /** The latest action or taking, if it can be undone. */
  undoable: { action: "undoAction" | "undoTaking"; id: string; title: string } | null;
  forgotten: Named[];
  /** The traits that a Shadow can take now. */
  takeable: Named[];
}

export interface SurvivorRowView extends Pick<SurvivorView, "name" | "traits" | "track" | "isLost" | "traitChoice"> {
  uuid: string;
  img: string;
  canOpen: boolean;
  canAct: boolean;
  /** Null for players. */
  toggle: RowToggleView | null;
  /** Null while the row is folded. */
  corrections: CorrectionsView | null;
}

function undoableOf({ system: { entries, state } }: Survivor): CorrectionsView["undoable"] {
  const last = actionEntries(confirmedEntries(entries)).at(-1);
  const taking = undoableTaking(state);
  if (taking && taking.order > (last?.order ?? 0))
    return { action: "undoTaking", id: taking.id, title: taking.traitName };
  if (!last || !canUndo(last, state)) return null;
  return { action: "undoAction", id: last.id, title: last.attempt || (last.threats[0] ?? "") };
}

export function survivorRowView(survivor: Survivor, isUnfolded: boolean): SurvivorRowView {
  const { uuid, system } = survivor;
  const { isGM } = game.user;
  const { name, traits, track, isLost, traitChoice } = survivorView(survivor);
  const isOpen = isGM && isUnfolded;
  const isFree = !isLost && !traitChoice;
  return {
    uuid,
    name,
    img: survivor.img ?? "",
    traits,
    track: { ...track, cells: track.cells.map((cell) => ({ ...cell, canSet: cell.canSet && isOpen })) },
    isLost,
    traitChoice,
    canOpen: survivor.visible,
    canAct: canPlay(survivor) && isFree,
    toggle: isGM ? { name, isOpen } : null,
    corrections: isOpen
      ? {
          undoable: undoableOf(survivor),
          forgotten: traits.filter(({ isForgotten }) => isForgotten),
          takeable: isFree && system.isFinished ? traits.filter(({ isForgotten }) => !isForgotten) : [],
        }
      : null,
  };
}
