import { playersOf } from "../foundry/data/permissions.ts";
import { SYSTEM } from "../foundry/system.ts";
import { games, type Game } from "../story/game.ts";
import { currentStory, isAwaitingCharacters } from "../story/models/current.ts";
import { touchedAt, type Story } from "../story/models/story.ts";
import { openOffer } from "./session-zero/offer.ts";

/** In the order in which they claim the bar. */
const STORY_STAGES = ["open", "between", "waiting", "over"] as const;

const stageOf = ({ system }: Story): (typeof STORY_STAGES)[number] =>
  system.openStep ? "open" : system.hasEnded ? "over" : system.latestStep ? "between" : "waiting";

/** Gives the games in which this user has a character, the assigned one's first. A GM has those of the players. */
function playedGames(): Game[] {
  const players = game.user.isGM ? game.users.filter(({ active, isGM }) => active && !isGM) : [game.user];
  const own = game.actors.filter((actor) => playersOf(actor).some((player) => players.includes(player)));
  const types = [...players.map(({ character }) => character?.type), ...own.map(({ type }) => type)];
  return types.flatMap((type) => games.find(({ characterType }) => characterType === type) ?? []);
}

/** Gives the game whose bar this user sees, or undefined if there is nothing to show. */
export function barGame(): Game | undefined {
  const stories = games.flatMap((definition) => {
    const story = currentStory(definition.storyType);
    return story ? { definition, story, stage: stageOf(story), time: touchedAt(story) } : [];
  });
  const [first] = stories.sort(
    (a, b) => STORY_STAGES.indexOf(a.stage) - STORY_STAGES.indexOf(b.stage) || b.time - a.time,
  );
  if (first?.stage === "open") return first.definition;

  // By asking for characters, the GM has said which game is next, until they make or play a story of another game.
  const asked = (openOffer() ?? stories.find(({ story }) => isAwaitingCharacters(story)))?.definition;
  const { after = 0 } = game.settings.get(SYSTEM, "sessionZero");
  if (asked && stories.every(({ definition, time }) => definition === asked || time <= after)) return asked;
  return first && first.stage !== "over" ? first.definition : (playedGames()[0] ?? first?.definition);
}
