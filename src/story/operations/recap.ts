import { cardOf } from "../../foundry/chat/card-model.ts";
import { cardMessage, createMessage } from "../../foundry/chat/post.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { htmlToText } from "../../foundry/rich-text/html.ts";
import { refuse } from "../../rules/refusal.ts";
import { allChroniclePages } from "../models/telling.ts";
import { isStory } from "../models/story.ts";
import { listAssets } from "../rules/assets.ts";
import { RECAP, recapLines } from "../rules/telling.ts";

/** An edit changes a story's time too, so the chat log is the better witness for as long as it is there. */
function gameLastPlayed(): GameId | null {
  const isPlay = (message: ChatMessage.Implementation): boolean =>
    !!cardOf(message)?.gameId && message.type !== "recap" && message.type !== "person";
  const last = game.messages.contents.findLast(isPlay);
  return (last && cardOf(last)?.gameId) ?? null;
}

/** Posts the end of a story so far to chat. `pageId` picks the story, which is otherwise the one last played. */
export async function postRecap(pageId?: string): Promise<ChatMessage.Implementation> {
  requireGM();
  const pages = allChroniclePages();
  const begun = pages.filter(({ id, sections }) => sections.length && id === (pageId ?? id));
  const lastGame = gameLastPlayed();
  const isOfLastGame = ({ gameId }: { gameId: GameId }): number => Number(gameId === lastGame);
  const page =
    begun.sort((a, b) => isOfLastGame(b) - isOfLastGame(a) || b.playedAt - a.playedAt)[0] ?? refuse("noStory");
  const story: unknown = game.actors.get(page.id);
  const assets = isStory(story) ? listAssets(story.system.assets) : [];
  const card = {
    game: page.gameId,
    title: page.title,
    sections: page.sections
      .slice(-RECAP.sections)
      .map(({ heading, framing = "", lines }) => ({ heading, lines: recapLines(lines, htmlToText(framing)) })),
    assets: assets.filter(({ state }) => state === "held").map(({ name }) => name),
  };
  return createMessage(cardMessage("recap", card));
}
