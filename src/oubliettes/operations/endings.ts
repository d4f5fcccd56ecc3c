// Ending the campaign, and taking that back.
import { hasValue, saveAndAnnounce } from "../../foundry/chat/announcements.ts";
import { noticeMessage, noticeText } from "../../foundry/chat/post.ts";
import { versionOf } from "../../foundry/data/documents.ts";
import { refuse } from "../../rules/refusal.ts";
import { atPosition, positionOf } from "../../story/operations/lifecycle.ts";
import type { Campaign } from "../models/campaign.ts";
import { losingWounds, unansweredWounds } from "../models/defeat.ts";
import { writeLogs } from "./log.ts";

export function endCampaign(campaign: Campaign, ending: "victory" | "defeat"): Promise<void> {
  return atPosition(campaign, positionOf(campaign), async (guard) => {
    const { openStep: scene, sceneNumber } = campaign.system;
    if (scene) refuse("sceneOpen", { name: scene.name });
    if (campaign.system.ending === ending) return;
    await writeLogs();
    const notice = noticeText(ending, { name: campaign.name });
    await saveAndAnnounce(
      () => guard.save(campaign, { ending, endedAfter: sceneNumber }),
      hasValue(campaign, "ending", ending),
      noticeMessage("oubliettes", notice, versionOf(campaign)),
    );
  });
}

/** Goes on with the campaign, in spite of its ending or of the wounds that the party has now. */
export function playOn(campaign: Campaign): Promise<void> {
  return atPosition(campaign, positionOf(campaign), async (guard) => {
    const { ending } = campaign.system;
    if (!ending && !unansweredWounds(campaign).length) return;
    const playedOnDespite = losingWounds(campaign).map(({ key }) => key);
    await saveAndAnnounce(
      () => guard.save(campaign, { ending: "", playedOnDespite }),
      ending ? hasValue(campaign, "ending", "") : hasValue(campaign, "playedOnDespite", playedOnDespite),
      noticeMessage("oubliettes", noticeText("playOn", { name: campaign.name }), versionOf(campaign)),
    );
  });
}
