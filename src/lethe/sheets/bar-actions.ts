// What the bar does in this game.
import { bindActions, type Actions, type ActionsOn } from "../../foundry/applications/actions.ts";
import { survivorAt, type Survivor } from "../models/survivor.ts";
import { openAction } from "./action-panel.ts";
import { openForgetting } from "./forgetting-screen.ts";

const SURVIVOR_ACTIONS: ActionsOn<Survivor> = {
  beginAction: (survivor, { value }) => openAction(survivor, { traitId: value }),
  openForgetting,
};

export const barActions = (): Actions => bindActions(SURVIVOR_ACTIONS, ({ id }) => survivorAt(`Actor.${id}`));
