import { stageGames, STORY_STAGES, type StageGame } from "../story/stage-game.ts";
import { playedAt } from "../story/models/story.ts";
import { openOffer, playersStillChoosing } from "../welcome/session-zero/offer.ts";

/** The character that says which game this user is here to play. For a GM, that is a connected player's. */
function assignedCharacter(): Actor.Implementation | null | undefined {
  const player = game.user.isGM ? game.users.find((user) => user.active && !user.isGM && !!user.character) : game.user;
  return player?.character;
}

/** Gives the game whose bar this user sees, or undefined if there is nothing to show. */
export function barGame(): StageGame | undefined {
  const stories = stageGames.flatMap((stageGame) => {
    const current = stageGame.currentStory();
    if (!current?.story.testUserPermission(game.user, "OBSERVER")) return [];
    const time = playedAt(current.story) || (current.story._stats.createdTime ?? 0);
    return { stageGame, stage: current.stage, time };
  });
  const [first] = stories.sort(
    (a, b) => STORY_STAGES.indexOf(a.stage) - STORY_STAGES.indexOf(b.stage) || b.time - a.time,
  );
  if (first?.stage === "open") return first.stageGame;

  const offered = openOffer()?.stageGame;
  if (playersStillChoosing().some((player) => game.user.isGM || player.isSelf)) return offered;
  const assigned = stageGames.find(({ characterType }) => characterType === assignedCharacter()?.type);
  return assigned ?? offered ?? first?.stageGame;
}
