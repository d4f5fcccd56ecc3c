import type { ActionsOn } from "../../foundry/applications/actions.ts";
import { openSheet } from "../../foundry/applications/open-sheet.ts";
import type { Survivor } from "../models/survivor.ts";
import { cancelAction, restoreTrait, setTrack, undoAction } from "../operations/corrections.ts";
import { openForgetting } from "./forgetting-screen.ts";

/** What can be done to a survivor on their sheet, their row and their cards. */
export const SURVIVOR_ACTIONS: ActionsOn<Survivor> = {
  openForgetting,
  openSurvivor: openSheet,
  setTrack: (survivor, { value }) => setTrack(survivor, Number(value)),
  restoreTrait: (survivor, { id }) => restoreTrait(survivor, id),
  undoAction: (survivor, { id }) => undoAction(survivor, id),
  resumeAction: (survivor, { id }) => cancelAction(survivor, id, false),
};
