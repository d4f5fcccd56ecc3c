import type { ActionsOn } from "../../foundry/applications/actions.ts";
import { confirmRemoval } from "../../foundry/applications/dialogs.ts";
import { droppedDocument } from "../../foundry/applications/drops.ts";
import { rewriteSummary } from "../../story/operations/lifecycle.ts";
import type { Situation } from "../models/situation.ts";
import {
  addDroppedThreat,
  addReadyThreat,
  removeReadyThreat,
  rewordReadyThreat,
  rollReadyThreat,
} from "../operations/planning.ts";

/** What the GM can write on a situation, on its own sheet or on its journey's. */
export const SITUATION_ACTIONS: ActionsOn<Situation> = {
  addReadyThreat: (situation, { value }) => addReadyThreat(situation, { name: value, inPart: "" }),
  dropReadyThreat: async (situation, { dropped }) => addDroppedThreat(situation, await droppedDocument(dropped)),
  rollReadyThreat,
  renameReadyThreat: (situation, { id, value }) => rewordReadyThreat(situation, id, "name", value),
  describeReadyThreat: (situation, { id, value }) => rewordReadyThreat(situation, id, "inPart", value),
  removeReadyThreat: async (situation, { id }) => {
    if (await confirmRemoval(situation.system.threats[id]?.name)) await removeReadyThreat(situation, id);
  },
  rewriteSummary: (situation, { value }) => rewriteSummary(situation, value),
};
