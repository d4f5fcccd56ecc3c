// What the bar does in this game.
import { bindActions, mergeActions, type Actions, type ActionsOn } from "../../foundry/applications/actions.ts";
import { openSheet } from "../../foundry/applications/open-sheet.ts";
import type { Delver } from "../models/delver.ts";
import { preparedTrial, prepareTrial, toggleHindrance, typeAttempt } from "../models/prepared-trial.ts";
import { delverById } from "../models/world.ts";
import { say } from "../operations/calls.ts";
import { rollPrepared } from "../operations/trials.ts";
import { volunteer } from "../operations/wound-bearers.ts";
import { sceneToVolunteerFor } from "../views/delver-view.ts";
import { callActions } from "./call-actions.ts";

const DELVER_ACTIONS: ActionsOn<Delver> = {
  roll: (delver, { value }) => rollPrepared(delver, value),
  toggleEdge: (delver) => prepareTrial(delver, { edge: !preparedTrial(delver).edge }),
  toggleHindrance,
  typeAttempt: (delver, { value }) => typeAttempt(delver, value),
  say: (delver, { value }) => say(delver, value),
  openDelver: openSheet,
  volunteer: (delver) => {
    const scene = sceneToVolunteerFor(delver);
    return scene && volunteer(scene, delver);
  },
};

export const barActions = (): Actions =>
  mergeActions(
    bindActions(DELVER_ACTIONS, ({ id }) => delverById(id)),
    callActions(),
  );
