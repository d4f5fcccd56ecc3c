import { SYSTEM } from "../../foundry/system.ts";
import { allStories, playedAt } from "./story.ts";

/** The story that the GM last asked characters for is the next, until it or another of its game is played. */
export function isOffered(story: Actor.Implementation): boolean {
  const { storyId, after = 0 } = game.settings.get(SYSTEM, "sessionZero");
  const isPlayedSince = (): boolean =>
    story.system.hasBeenPlayed || allStories().some((other) => other.type === story.type && playedAt(other) > after);
  return story.id === storyId && !isPlayedSince();
}
