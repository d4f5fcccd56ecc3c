import { playersOf } from "../foundry/data/permissions.ts";
import { SYSTEM } from "../foundry/system.ts";
import { gameOfCharacter, games, type Game } from "../story/game.ts";
import { currentStory, isAwaitingCharacters } from "../story/models/current.ts";
import { touchedAt, type Story } from "../story/models/story.ts";
import { openOffer } from "./session-zero/offer.ts";

/** In the order in which they claim the bar. Opening a game's window makes a blank story, which must not take it. */
const STORY_STAGES = ["open", "between", "waiting", "over", "blank"] as const;

function stageOf({ system, items }: Story): (typeof STORY_STAGES)[number] {
  if (system.openStep) return "open";
  if (system.hasEnded) return "over";
  return system.latestStep ? "between" : items.size ? "waiting" : "blank";
}

/** Gives the game of this user's assigned character, or else of one that they own. A GM has those of the players. */
function playedGame(preferred: Game | undefined): Game | undefined {
  const players = game.user.isGM ? game.users.filter(({ active, isGM }) => active && !isGM) : [game.user];
  const gamesOf = (actors: ({ type: string } | null)[]): Game[] =>
    actors.flatMap((actor) => gameOfCharacter(actor?.type ?? "") ?? []);
  const [assigned] = gamesOf(players.map(({ character }) => character));
  const owned = gamesOf(game.actors.filter((actor) => playersOf(actor).some((player) => players.includes(player))));
  return assigned ?? owned.find((other) => other === preferred) ?? owned[0];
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
  const isOtherGameNewer = stories.some(
    ({ definition, stage, time }) => definition !== asked && stage !== "blank" && time > after,
  );
  if (asked && !isOtherGameNewer) return asked;
  const isGoingOn = first?.stage === "between" || first?.stage === "waiting";
  return isGoingOn ? first.definition : (playedGame(first?.definition) ?? first?.definition);
}
