// What the bar does in this game.
import { bindActions, mergeActions, type Actions, type ActionsOn } from "../../foundry/applications/actions.ts";
import { localize } from "../../foundry/i18n.ts";
import { currentStory } from "../../story/models/current.ts";
import { BAR_LIFECYCLE_ACTIONS } from "../../story/sheets/bar-actions.ts";
import { findOrCreateStory } from "../../story/operations/plan.ts";
import { askAndStart } from "../../story/sheets/lifecycle-actions.ts";
import { openStoryPage } from "../../story/sheets/story-sheet.ts";
import { survivorAt, type Survivor } from "../models/survivor.ts";
import { openAction } from "./action-panel.ts";
import { openForgetting } from "./forgetting-screen.ts";
import { openOverview } from "./overview.ts";

const SURVIVOR_ACTIONS: ActionsOn<Survivor> = {
  beginAction: (survivor, { value }) => openAction(survivor, { traitId: value }),
  openForgetting,
};

export function openJourney(): Promise<void> {
  const journey = currentStory("journey");
  return journey ? openStoryPage(journey, "scene") : openOverview();
}

async function startFirstStep(): Promise<unknown> {
  return askAndStart(await findOrCreateStory("lethe", { type: "journey", name: localize("Journey.untitled") }), {});
}

export const barActions = (): Actions =>
  mergeActions(
    bindActions(SURVIVOR_ACTIONS, ({ id }) => survivorAt(`Actor.${id}`)),
    bindActions(BAR_LIFECYCLE_ACTIONS, () => currentStory("journey")),
    { openTracker: openJourney, startFirstStep },
  );
