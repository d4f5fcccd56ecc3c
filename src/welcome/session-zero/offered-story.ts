import { allStories, touchedAt, type Story } from "../../story/models/story.ts";
import type { StageGame } from "../../story/stage-game.ts";

/** Gives the story in which a new character gets a seat, which is the one on the bar. */
export function storyToJoin(stageGame: StageGame): Story | undefined {
  const current = stageGame.currentStory();
  return current?.stage === "over" ? undefined : current?.story;
}

/** Gives the story that the GM means by asking: the current one, unless one has been made since that was played. */
export function storyToOffer(stageGame: StageGame): Story | undefined {
  const going = storyToJoin(stageGame);
  if (stageGame.currentStory()?.stage === "open") return going;
  const waiting = allStories().filter(({ type, system }) => type === stageGame.storyType && !system.playedSteps.length);
  return [...(going ? [going] : []), ...waiting].sort((a, b) => touchedAt(b) - touchedAt(a))[0];
}
