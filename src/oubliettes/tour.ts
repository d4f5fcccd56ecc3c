import type { TourDefinition } from "../foundry/applications/tour.ts";
import { actorsOf } from "../foundry/data/documents.ts";
import { localize } from "../foundry/i18n.ts";
import { activeCampaign } from "./models/world.ts";
import { CampaignTracker } from "./sheets/tracker.ts";

/** The tracker of a campaign that is never saved, so that a tour of an empty world leaves nothing behind. */
let sampleTracker: CampaignTracker | undefined;

function findTracker(): CampaignTracker {
  const campaigns = actorsOf("campaign");
  const sheet = (activeCampaign() ?? campaigns.find(({ items }) => items.size > 0) ?? campaigns[0])?.sheet;
  if (sheet instanceof CampaignTracker) return sheet;
  return (sampleTracker ??= new CampaignTracker({
    document: new CONFIG.Actor.documentClass({ type: "campaign", name: localize("Campaign.untitled") }),
  }));
}

export const tour: TourDefinition = {
  steps: [
    { text: "Tour.oubliettes.pacing", selector: ".ol-pacing" },
    { text: "Tour.oubliettes.stage", selector: '.ol-footer[data-id="scene"]' },
    { text: "Tour.oubliettes.party", selector: '.ol-page[data-id="party"]' },
    { text: "Tour.oubliettes.plan", selector: '.ol-page[data-id="plan"]' },
    { text: "Tour.oubliettes.story", selector: '.ol-page[data-id="story"]' },
  ],
  open: () => findTracker().openPage("scene"),
  close() {
    void sampleTracker?.close();
    sampleTracker = undefined;
  },
};
