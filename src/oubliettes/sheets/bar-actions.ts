// What the bar does in this game.
import {
  type ActionEvent,
  type Actions,
  type ActionsOn,
  bindActions,
  mergeActions,
} from "../../foundry/applications/actions.ts";
import { openSheet } from "../../foundry/applications/open-sheet.ts";
import { messageById } from "../../foundry/data/documents.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Delver } from "../models/delver.ts";
import { preparedTrial, prepareTrial, toggleHindrance, typeAttempt } from "../models/prepared-trial.ts";
import { delverById } from "../models/world.ts";
import { callForTrial, requireOpenCall, say } from "../operations/calls.ts";
import { ruleAction } from "../operations/rulings.ts";
import { rollPrepared } from "../operations/trials.ts";
import { volunteer } from "../operations/wound-bearers.ts";
import { sceneToVolunteerFor } from "../views/delver-view.ts";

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

/** The actions of `callButtons`. */
const CALL_ACTIONS: ActionsOn<Delver> = {
  answer: (delver, { id, value }) => ruleAction(delver, value === "success" ? "success" : "failure", id),
  callForTrial: (delver, { id, value }) => callForTrial(delver, id, value),
  rollCalled: (delver, { id, value }) => {
    requireOpenCall(delver, id);
    return rollPrepared(delver, value);
  },
};

const delverOfCall = ({ id }: ActionEvent): Delver => messageById(id, "call")?.system.actor ?? refuse("movedOn");

export const barActions = (): Actions =>
  mergeActions(
    bindActions(DELVER_ACTIONS, ({ id }) => delverById(id)),
    bindActions(CALL_ACTIONS, delverOfCall),
  );
