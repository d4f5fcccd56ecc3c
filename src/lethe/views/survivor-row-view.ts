// One survivor in a list: on the GM's overview, or in a journey's party, where players see it too.
import { canPlay } from "../../foundry/data/permissions.ts";
import type { Named } from "../../rules/input.ts";
import type { Survivor } from "../models/survivor.ts";
import { actionEntries, canUndo, confirmedEntries, undoableTaking } from "../rules/ledger.ts";
import { survivorView, type SurvivorView } from "./survivor-view.ts";

/** The uuids of the survivors for whom this user is choosing the trait that a Shadow takes. */
export const shadowChoices = new Set<string>();

export interface SurvivorRowView extends SurvivorView {
  uuid: string;
  img: string;
  canOpen: boolean;
  canAct: boolean;
  canRestore: boolean;
  /** The latest action or taking, if this user can undo it. */
  undoable: { action: "undoAction" | "undoTaking"; id: string; title: string } | null;
  /** Null unless this user can have a Shadow take a trait. */
  shadow: { isChoosing: boolean; traits: Named[] } | null;
}

function undoableOf({ system: { entries, state } }: Survivor): SurvivorRowView["undoable"] {
  const last = actionEntries(confirmedEntries(entries)).at(-1);
  const taking = undoableTaking(state);
  if (taking && taking.order > (last?.order ?? 0))
    return { action: "undoTaking", id: taking.id, title: taking.traitName };
  if (!last || !canUndo(last, state)) return null;
  return { action: "undoAction", id: last.id, title: last.attempt || (last.threats[0] ?? "") };
}

export function survivorRowView(survivor: Survivor): SurvivorRowView {
  const { uuid, system } = survivor;
  const { isGM } = game.user;
  const view = survivorView(survivor);
  const isFree = !view.isLost && !view.traitChoice;
  const traits = view.traits.filter(({ isForgotten }) => !isForgotten).map(({ id, name }) => ({ id, name }));
  return {
    ...view,
    // Other players follow a question or a roll on its card.
    ...(!canPlay(survivor) && { prompts: [], pendingActions: [] }),
    uuid,
    img: survivor.img ?? "",
    canOpen: survivor.visible,
    canAct: canPlay(survivor) && isFree,
    canRestore: isGM,
    undoable: isGM ? undoableOf(survivor) : null,
    shadow: isGM && isFree && system.isFinished ? { isChoosing: shadowChoices.has(uuid), traits } : null,
  };
}
