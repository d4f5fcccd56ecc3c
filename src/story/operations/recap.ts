import { cardOf } from "../../foundry/chat/card-model.ts";
import { cardMessage, createMessage } from "../../foundry/chat/post.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { formatList, localize } from "../../foundry/i18n.ts";
import { htmlToText } from "../../foundry/rich-text/html.ts";
import { refuse } from "../../rules/refusal.ts";
import { games } from "../game.ts";
import { lastPlayedStory, storiesOf } from "../models/current.ts";
import { playedAt, type Story } from "../models/story.ts";
import { headingOf, tell, type Chapter, type Telling } from "../models/telling.ts";
import { listAssets } from "../rules/assets.ts";
import { plainLines, RECAP, recapOf } from "../rules/telling.ts";

/** An edit changes a story's time too, so the chat log is asked first. */
function gameLastPlayed(): GameId | null {
  const isPlay = (message: ChatMessage.Implementation): boolean =>
    !!cardOf(message)?.gameId && message.type !== "recap" && message.type !== "person";
  const last = game.messages.contents.findLast(isPlay);
  return (last && cardOf(last)?.gameId) ?? null;
}

interface Candidate {
  gameId: GameId;
  story?: Story;
  playedAt: number;
  telling(): Telling;
}

/** Gives all that has been played, with the most recent first. */
function candidates(): Candidate[] {
  const all = games.flatMap((definition): Candidate[] => {
    const [gameId, teller] = [definition.id, definition.teller()];
    const [last, outside] = [lastPlayedStory(definition.storyType), teller.outsideStories?.()];
    const stories: Story[] = storiesOf(definition.storyType);
    const begun = stories.filter(({ system }) => system.playedSteps.length || system.hasEnded);
    const timeOf = (story: Story): number => (story === last ? playedAt(story) : 0);
    return [
      ...begun.map((story) => ({ gameId, story, playedAt: timeOf(story), telling: () => tell(story, teller) })),
      ...(outside?.chapters.length ? [{ gameId, playedAt: outside.playedAt, telling: () => outside }] : []),
    ];
  });
  const lastGame = gameLastPlayed();
  return all.sort((a, b) => Number(b.gameId === lastGame) - Number(a.gameId === lastGame) || b.playedAt - a.playedAt);
}

interface Section {
  heading: string;
  lines: string[];
}

function sectionOf(chapter: Chapter): Section {
  const { lines, leftOut: count } = recapOf(plainLines(chapter.passages), htmlToText(chapter.framing ?? ""));
  return { heading: headingOf(chapter), lines: count ? [...lines, localize("Recap.more", { count })] : lines };
}

/** Tells the latest steps and the ending, and names the chapters before those. */
function sectionsOf(chapters: Chapter[]): Section[] {
  const first = chapters.filter(({ step }) => step).at(-RECAP.steps);
  const start = first ? chapters.indexOf(first) : 0;
  const earlier = chapters.slice(0, start).map(({ title }) => title);
  const opening = start ? [{ heading: localize("Recap.earlier"), lines: [formatList(earlier)] }] : [];
  return [...opening, ...chapters.slice(start).map(sectionOf)];
}

/** Posts the end of a story so far to chat. Without a `storyId`, it is that of the story last played. */
export async function postRecap(storyId?: string): Promise<ChatMessage.Implementation> {
  requireGM();
  const chosen = candidates().find(({ story }) => !storyId || story?.id === storyId) ?? refuse("noStory");
  const { title, chapters } = chosen.telling();
  const held = listAssets(chosen.story?.system.assets ?? {}).filter(({ state }) => state === "held");
  const card = { game: chosen.gameId, title, sections: sectionsOf(chapters), assets: held.map(({ name }) => name) };
  return createMessage(cardMessage("recap", card));
}
