import { bindActions, type ActionEvent, type Actions, type ActionsOn } from "../../foundry/applications/actions.ts";
import { openSheet } from "../../foundry/applications/open-sheet.ts";
import type { Survivor } from "../models/survivor.ts";
import { cancelAction, restoreTrait, setTrack, undoAction } from "../operations/corrections.ts";
import { FORGETTING_ACTIONS } from "./forgetting-screen.ts";

/** What can be done to a survivor on their sheet, their row and their cards. */
const SURVIVOR_ACTIONS: ActionsOn<Survivor> = {
  ...FORGETTING_ACTIONS,
  openSurvivor: openSheet,
  setTrack: (survivor, { value }) => setTrack(survivor, Number(value)),
  restoreTrait: (survivor, { id }) => restoreTrait(survivor, id),
  undoAction: (survivor, { id }) => undoAction(survivor, id),
  resumeAction: (survivor, { id }) => cancelAction(survivor, id, false),
};

export const survivorActions = (findSurvivor: (event: ActionEvent) => Survivor | undefined): Actions =>
  bindActions(SURVIVOR_ACTIONS, findSurvivor);
