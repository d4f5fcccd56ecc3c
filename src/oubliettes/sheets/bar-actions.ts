// What the bar does in this game.
import { bindActions, mergeActions, type Actions, type ActionsOn } from "../../foundry/applications/actions.ts";
import { openSheet } from "../../foundry/applications/open-sheet.ts";
import { currentStory } from "../../story/models/current.ts";
import { BAR_LIFECYCLE_ACTIONS } from "../../story/sheets/bar-actions.ts";
import { askAndStart } from "../../story/sheets/lifecycle-actions.ts";
import { openStoryPage } from "../../story/sheets/story-sheet.ts";
import type { Delver } from "../models/delver.ts";
import { preparedTrial, prepareTrial, toggleHindrance } from "../models/prepared-trial.ts";
import { delverById } from "../models/world.ts";
import { findOrCreateCampaign } from "../operations/preparation.ts";
import { rollPrepared } from "../operations/trials.ts";
import { volunteer } from "../operations/wound-bearers.ts";
import { sceneToVolunteerFor } from "../views/delver-view.ts";

const DELVER_ACTIONS: ActionsOn<Delver> = {
  roll: (delver, { value }) => rollPrepared(delver, value),
  toggleEdge: (delver) => prepareTrial(delver, { edge: !preparedTrial(delver).edge }),
  toggleHindrance,
  openDelver: openSheet,
  volunteer: (delver) => {
    const scene = sceneToVolunteerFor(delver);
    return scene && volunteer(scene, delver);
  },
};

export const barActions = (): Actions =>
  mergeActions(
    bindActions(DELVER_ACTIONS, ({ id }) => delverById(id)),
    bindActions(BAR_LIFECYCLE_ACTIONS, () => currentStory("campaign")),
    {
      openTracker: async () => openStoryPage(await findOrCreateCampaign(), "scene"),
      startFirstStep: async () => askAndStart(await findOrCreateCampaign(), {}),
    },
  );
