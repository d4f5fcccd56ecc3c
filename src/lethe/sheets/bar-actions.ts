// What the bar does in this game.
import {
  bindActions,
  mergeActions,
  type ActionEvent,
  type Actions,
  type ActionsOn,
} from "../../foundry/applications/actions.ts";
import { openSheet } from "../../foundry/applications/open-sheet.ts";
import { showInChat } from "../../foundry/chat/show-in-chat.ts";
import { currentStory } from "../../story/models/current.ts";
import { BAR_LIFECYCLE_ACTIONS } from "../../story/sheets/lifecycle-actions.ts";
import { openStoryPage } from "../../story/sheets/story-sheet.ts";
import { namedThreats, pickedThreat, pickedThreats } from "../models/bar-threats.ts";
import { survivorAt, type Survivor } from "../models/survivor.ts";
import { addThreat, beginAction, rollPreparedAction } from "../operations/preparing.ts";
import { openOverview } from "./overview.ts";
import { openAction } from "./survivor-sheet.ts";

/** Rolls against what the bar shows. If it shows nothing, the threats are still to be named, on the sheet. */
async function act(survivor: Survivor, { value: traitId }: ActionEvent): Promise<void> {
  const named = namedThreats(survivor);
  const picked = named ? undefined : pickedThreat(survivor);
  if (!named?.length && !picked) return openAction(survivor, { traitId });
  await beginAction(survivor, { traitId });
  if (picked) addThreat(survivor, picked);
  await rollPreparedAction(survivor);
}

const SURVIVOR_ACTIONS: ActionsOn<Survivor> = {
  act,
  pickThreat: (survivor, { value }) => pickedThreats.set(survivor.uuid, value),
  prepare: (survivor, { value }) => openAction(survivor, { promptId: value }),
  openSurvivor: openSheet,
};

export function openJourney(): Promise<void> {
  const journey = currentStory("journey");
  return journey ? openStoryPage(journey, "scene") : openOverview();
}

export const barActions = (): Actions =>
  mergeActions(
    bindActions(SURVIVOR_ACTIONS, ({ id }) => survivorAt(`Actor.${id}`)),
    bindActions(BAR_LIFECYCLE_ACTIONS, () => currentStory("journey")),
    { openTracker: openJourney, showQuestion: ({ id }) => showInChat(id) },
  );
