// What the bar does in this game.
import { bindActions, mergeActions, type Actions, type ActionsOn } from "../../foundry/applications/actions.ts";
import { openSheet } from "../../foundry/applications/open-sheet.ts";
import type { Campaign } from "../models/campaign.ts";
import { likelyCampaign } from "../models/current.ts";
import type { Delver } from "../models/delver.ts";
import { preparedTrial, prepareTrial, toggleHindrance } from "../models/prepared-trial.ts";
import { delverById } from "../models/world.ts";
import { rollPrepared } from "../operations/trials.ts";
import { volunteer } from "../operations/wound-bearers.ts";
import { sceneToVolunteerFor } from "../views/delver-view.ts";
import { endFromBar, showScenePage, startFromBar } from "./bar-steps.ts";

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

const CAMPAIGN_ACTIONS: ActionsOn<Campaign> = {
  startStep: (campaign, { id }) => startFromBar(campaign, id),
  startScene: (campaign) => startFromBar(campaign),
  endScene: (campaign, { id }) => endFromBar(campaign, id),
};

export const barActions = (): Actions =>
  mergeActions(
    bindActions(DELVER_ACTIONS, ({ id }) => delverById(id)),
    bindActions(CAMPAIGN_ACTIONS, likelyCampaign),
    { openTracker: showScenePage },
  );
