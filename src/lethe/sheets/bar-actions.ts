// What the bar does in this game.
import { type Actions, type ActionsOn, bindActions } from "../../foundry/applications/actions.ts";
import { actorById } from "../../foundry/data/documents.ts";
import type { Survivor } from "../models/survivor.ts";
import { openAction } from "./action-panel.ts";
import { openForgetting } from "./forgetting-screen.ts";

const BAR_ACTIONS: ActionsOn<Survivor> = {
  beginAction: (survivor, { value }) => openAction(survivor, { traitId: value }),
  openForgetting,
};

export const barActions = (): Actions => bindActions(BAR_ACTIONS, ({ id }) => actorById(id, "survivor"));
