import type { CurrentStory } from "../../story/models/stage-game.ts";
import type { Journey } from "./journey.ts";
import { lastJourney, nextJourney } from "./runs.ts";

export const likelyJourney = (): Journey | undefined => nextJourney() ?? lastJourney();

export function currentJourney(): CurrentStory | undefined {
  const story = likelyJourney();
  if (!story) return undefined;
  const { openSituation, latestSituation, ending } = story.system;
  return {
    story,
    stage: openSituation ? "open" : ending.isDeclared ? "over" : latestSituation ? "between" : "waiting",
  };
}
