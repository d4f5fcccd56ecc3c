import { playersOf } from "../foundry/data/permissions.ts";
import { SYSTEM } from "../foundry/system.ts";
import { isOffered } from "../story/models/offered-story.ts";
import { touchedAt } from "../story/models/story.ts";
import { stageGames, STORY_STAGES, type StageGame } from "../story/stage-game.ts";
import { openOffer } from "../welcome/session-zero/offer.ts";

/** Gives the games in which this user has a character, the assigned one's first. A GM has those of the players. */
function playedGames(): StageGame[] {
  const players = game.user.isGM ? game.users.filter(({ active, isGM }) => active && !isGM) : [game.user];
  const own = game.actors.filter((actor) => playersOf(actor).some((player) => players.includes(player)));
  const types = [...players.map(({ character }) => character?.type), ...own.map(({ type }) => type)];
  return types.flatMap((type) => stageGames.find(({ characterType }) => characterType === type) ?? []);
}

/** Gives the game whose bar this user sees, or undefined if there is nothing to show. */
export function barGame(): StageGame | undefined {
  const stories = stageGames.flatMap((stageGame) => {
    const { story, stage } = stageGame.currentStory() ?? {};
    return stage && story?.testUserPermission(game.user, "OBSERVER")
      ? { stageGame, story, stage, time: touchedAt(story) }
      : [];
  });
  const [first] = stories.sort(
    (a, b) => STORY_STAGES.indexOf(a.stage) - STORY_STAGES.indexOf(b.stage) || b.time - a.time,
  );
  if (first?.stage === "open") return first.stageGame;

  // By asking for characters, the GM has said which game is next, until they make or play a story of another.
  const asked = (openOffer() ?? stories.find(({ story }) => isOffered(story)))?.stageGame;
  const { after = 0 } = game.settings.get(SYSTEM, "sessionZero");
  if (asked && stories.every(({ stageGame, time }) => stageGame === asked || time <= after)) return asked;
  return first && first.stage !== "over" ? first.stageGame : (playedGames()[0] ?? first?.stageGame);
}
