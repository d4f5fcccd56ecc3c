import { localize } from "../../foundry/i18n.ts";
import { currentStory } from "../../story/models/current.ts";
import { CampaignTracker } from "./campaign-tracker.ts";

/** The tracker of a campaign that is never saved, so that a tour of an empty world leaves nothing behind. */
let sampleTracker: CampaignTracker | undefined;

function findTracker(): CampaignTracker {
  const sheet = currentStory("campaign")?.sheet;
  if (sheet instanceof CampaignTracker) return sheet;
  return (sampleTracker ??= new CampaignTracker({
    document: new CONFIG.Actor.documentClass({ type: "campaign", name: localize("Campaign.untitled") }),
  }));
}

export const openTourTracker = (): Promise<void> => findTracker().openPage("scene");

export function closeTourTracker(): void {
  void sampleTracker?.close();
  sampleTracker = undefined;
}
