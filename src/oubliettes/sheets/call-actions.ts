import { bindActions, type Actions, type ActionsOn } from "../../foundry/applications/actions.ts";
import { isMessage } from "../../foundry/data/documents.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Delver } from "../models/delver.ts";
import { callForTrial, requireOpenCall, withdrawCall } from "../operations/calls.ts";
import { ruleAction } from "../operations/rulings.ts";
import { rollPrepared } from "../operations/trials.ts";

const CALL_ACTIONS: ActionsOn<Delver> = {
  answer: (delver, { id, value }) => ruleAction(delver, value === "success" ? "success" : "failure", id),
  callForTrial: (delver, { id, value }) => callForTrial(delver, id, value),
  rollCalled: (delver, { id, value }) => {
    requireOpenCall(delver, id);
    return rollPrepared(delver, value);
  },
  withdrawCall,
};

/** The actions of `callButtons`. */
export const callActions = (): Actions =>
  bindActions(CALL_ACTIONS, ({ id }) => {
    const call: unknown = game.messages.get(id);
    return (isMessage(call, "call") && call.system.actor) || refuse("movedOn");
  });
