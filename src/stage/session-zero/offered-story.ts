import type { Game } from "../../story/game.ts";
import { allStories, touchedAt, type Story } from "../../story/models/story.ts";

/** Gives the story in which a new character gets a seat, which is the one on the bar. */
export function storyToJoin(definition: Game): Story | undefined {
  const current = definition.currentStory();
  return current?.stage === "over" ? undefined : current?.story;
}

/** Gives the story that the GM means by asking: the current one, unless one has been made since that was played. */
export function storyToOffer(definition: Game): Story | undefined {
  const going = storyToJoin(definition);
  if (definition.currentStory()?.stage === "open") return going;
  const waiting = allStories().filter(
    ({ type, system }) => type === definition.storyType && !system.playedSteps.length,
  );
  return [...(going ? [going] : []), ...waiting].sort((a, b) => touchedAt(b) - touchedAt(a))[0];
}
