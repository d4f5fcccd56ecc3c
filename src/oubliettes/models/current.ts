import { actorsOf } from "../../foundry/data/documents.ts";
import type { CurrentStory } from "../../story/stage-game.ts";
import type { Campaign } from "./campaign.ts";
import { activeCampaign } from "./world.ts";

/**
 * Gives the campaign in play. Before its first scene or after its ending, that is one which is waiting to be played,
 * and one with prepared scenes is preferred.
 */
export function likelyCampaign(): Campaign | undefined {
  const active = activeCampaign();
  if (active && (active.system.openScene || !active.system.ending)) return active;
  const all = actorsOf("campaign").filter((campaign) => campaign.testUserPermission(game.user, "OBSERVER"));
  const waiting = all.filter(({ system }) => !system.hasBeenPlayed);
  return waiting.find(({ items }) => items.size > 0) ?? active ?? all[0];
}

export function currentCampaign(): CurrentStory | undefined {
  const story = likelyCampaign();
  if (!story) return undefined;
  const { openScene, latestScene, ending } = story.system;
  return { story, stage: openScene ? "open" : ending ? "over" : latestScene ? "between" : "waiting" };
}
