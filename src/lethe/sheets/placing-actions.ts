import type { ActionsOn } from "../../foundry/applications/actions.ts";
import { openSheet } from "../../foundry/applications/open-sheet.ts";
import { reportChange } from "../../foundry/data/changes.ts";
import type { Survivor } from "../models/survivor.ts";
import { cancelAction, undoAction } from "../operations/corrections.ts";
import { confirmAction, placeDie, placeHighestDice } from "../operations/placing.ts";
import { heldDice, heldDieKey } from "../views/placing-view.ts";
import { FORGETTING_ACTIONS } from "./forgetting-screen.ts";

/** In parts/placing.hbs, a `data-id` is the action's id, a colon, and the index of a die or a threat. */
function parseId(target = ""): [actionId: string, index: number] {
  const [actionId = "", index] = target.split(":");
  return [actionId, Number(index)];
}

/** Picks up a die or, without one, lets go of the one that is held. */
function holdDie(survivor: Survivor, actionId: string, die?: number): void {
  if (die === undefined) heldDice.delete(heldDieKey(survivor, actionId));
  else heldDice.set(heldDieKey(survivor, actionId), die);
  reportChange(survivor.uuid);
}

function putDie(survivor: Survivor, actionId: string, die: number, threat: number | null): Promise<void> {
  holdDie(survivor, actionId);
  return placeDie(survivor, actionId, die, threat);
}

/** What can be done to a rolled action, on its card, the sheet or the overview. */
export const PLACING_ACTIONS: ActionsOn<Survivor> = {
  pickUpDie: (survivor, { id }) => {
    const [actionId, die] = parseId(id);
    holdDie(survivor, actionId, heldDice.get(heldDieKey(survivor, actionId)) === die ? undefined : die);
  },
  pickThreat: (survivor, { id }) => {
    const [actionId, threat] = parseId(id);
    const held = heldDice.get(heldDieKey(survivor, actionId));
    const onThreat = survivor.system.action(actionId)?.draftPlacement[threat] ?? undefined;
    // With an empty hand, the click picks up the die that is on the threat. A second click puts it down again.
    if (held === undefined) return holdDie(survivor, actionId, onThreat);
    return held === onThreat ? holdDie(survivor, actionId) : putDie(survivor, actionId, held, threat);
  },
  takeBackDie: (survivor, { id }) => putDie(survivor, ...parseId(id), null),
  releaseDie: (survivor, { id }) => holdDie(survivor, id),
  dropDie: (survivor, { id, dropped }) => {
    const [actionId, threat] = parseId(id);
    const [sourceId, die] = parseId(dropped.id);
    if (dropped.type !== "Die" || sourceId !== actionId) return undefined;
    // The hand has no index, and a die that is dropped there is taken back.
    return putDie(survivor, actionId, die, Number.isNaN(threat) ? null : threat);
  },
  placeHighest: (survivor, { id }) => {
    holdDie(survivor, id);
    return placeHighestDice(survivor, id);
  },
  confirmAction: (survivor, { id }) => confirmAction(survivor, id),
  ...FORGETTING_ACTIONS,
  openSurvivor: openSheet,
  undoAction: (survivor, { id }) => undoAction(survivor, id),
  cancelAction: (survivor, { id }) => cancelAction(survivor, id, true),
  resumeAction: (survivor, { id }) => cancelAction(survivor, id, false),
};
