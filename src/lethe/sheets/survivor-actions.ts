import {
  bindActions,
  mergeActions,
  type ActionEvent,
  type Actions,
  type ActionsOn,
} from "../../foundry/applications/actions.ts";
import type { Survivor } from "../models/survivor.ts";
import { withdrawPrompt } from "../operations/asking.ts";
import { restoreTrait, setTrack } from "../operations/corrections.ts";
import { PLACING_ACTIONS } from "./placing-actions.ts";

/** The actions of what `survivorView` shows, on the sheet and in the overview. */
const SURVIVOR_ACTIONS: ActionsOn<Survivor> = {
  setTrack: (survivor, { value }) => setTrack(survivor, Number(value)),
  withdrawPrompt: (survivor, { id }) => withdrawPrompt(survivor, id),
  restoreTrait: (survivor, { id }) => restoreTrait(survivor, id),
};

export function survivorActions(findSurvivor: (event: ActionEvent) => Survivor | undefined): Actions {
  return mergeActions(bindActions(PLACING_ACTIONS, findSurvivor), bindActions(SURVIVOR_ACTIONS, findSurvivor));
}
