import { unsortedActorsOf } from "../../foundry/data/documents.ts";
import type { CurrentStory } from "../../story/game.ts";
import { playedAt } from "../../story/models/story.ts";
import type { Journey } from "./journey.ts";
import { journeyInPlay, lastJourney, nextJourney } from "./runs.ts";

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

/** With no journey in play, a GM has the overview. A player is shown the next journey, or else the last. */
export function journeyToShow(): Journey | undefined {
  if (game.user.isGM) return journeyInPlay();
  const lastPlayedFirst = unsortedActorsOf("journey").sort((a, b) => playedAt(b) - playedAt(a));
  return [nextJourney(), ...lastPlayedFirst].find((journey) => journey?.visible);
}
