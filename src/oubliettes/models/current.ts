import { actorsOf } from "../../foundry/data/documents.ts";
import type { CurrentStory } from "../../story/game.ts";
import { isOffered } from "../../story/models/offered-story.ts";
import { touchedAt } from "../../story/models/story.ts";
import type { Campaign } from "./campaign.ts";
import { activeCampaign } from "./world.ts";

/**
 * Gives the campaign in play, or the one that characters have since been made for. Failing those, it is the newest of
 * those that are waiting to be played.
 */
export function likelyCampaign(): Campaign | undefined {
  const active = activeCampaign();
  if (active?.system.openScene) return active;
  const all = actorsOf("campaign").filter((campaign) => campaign.testUserPermission(game.user, "OBSERVER"));
  const going = all.find(isOffered) ?? (active?.system.ending ? undefined : active);
  if (going) return going;
  const waiting = all.filter(({ system }) => !system.hasBeenPlayed);
  const isNext = (campaign: Campaign): boolean =>
    !active || campaign.items.size > 0 || touchedAt(campaign) > touchedAt(active);
  return waiting.filter(isNext).sort((a, b) => touchedAt(b) - touchedAt(a))[0] ?? active;
}

export function currentCampaign(): CurrentStory | undefined {
  const story = likelyCampaign();
  if (!story) return undefined;
  const { openScene, latestScene, ending } = story.system;
  return { story, stage: openScene ? "open" : ending ? "over" : latestScene ? "between" : "waiting" };
}
