import { allStories, touchedAt, type Story } from "../../story/models/story.ts";
import type { StageGame } from "../../story/stage-game.ts";

/** Gives the story that new characters are for: the current one, unless a new one has been made since it was played. */
export function storyToJoin(stageGame: StageGame): Story | undefined {
  const current = stageGame.currentStory();
  if (current?.stage === "open") return current.story;
  const waiting = allStories().filter(({ type, system }) => type === stageGame.storyType && !system.playedSteps.length);
  const going = current && current.stage !== "over" ? [current.story] : [];
  return [...going, ...waiting].sort((a, b) => touchedAt(b) - touchedAt(a))[0];
}
