import { findMessages } from "../../foundry/chat/message-index.ts";
import { cardMessage, postOnce } from "../../foundry/chat/post.ts";
import { gmIds, requireGM } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { saveSetting } from "../../foundry/data/settings.ts";
import { deleteDocument } from "../../foundry/data/writes.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { allStories } from "../../story/models/story.ts";

/** Whether a message is one of those that Foundry posts in a new world. */
export const isFoundryHint = (message: ChatMessage.Implementation): boolean =>
  !!foundry.utils.getProperty(message.flags, "core.nue");

const CARD_KEY = "welcome";

async function replaceWelcome(): Promise<void> {
  requireGM();
  await Promise.all(findMessages(CARD_KEY).map(deleteDocument));
  await postOnce(cardMessage("welcome", { key: CARD_KEY }, { whisper: gmIds() }));
  ui.sidebar.expand();
  ui.sidebar.changeTab("chat", "primary");
}

/** Whispers the welcome card to the GMs, in place of any earlier one. */
export const postWelcome = (): Promise<void> => enqueue(CARD_KEY, replaceWelcome);

/** In a new world Foundry posts hints of its own, which would push our card out of sight if they arrive after it. */
export function keepWelcomeLast(): Promise<void> {
  return enqueue(CARD_KEY, async () => {
    const messages: ChatMessage.Implementation[] = game.messages.contents;
    const [welcome] = findMessages(CARD_KEY);
    if (welcome && messages.indexOf(welcome) < messages.findLastIndex(isFoundryHint)) await replaceWelcome();
  });
}

/** In a world that comes with a story, the first step is Start on the bar, so no card is posted. */
export async function welcomeOnce(): Promise<void> {
  if (game.settings.get(SYSTEM, "welcomed")) return;
  if (!findMessages(CARD_KEY).length && !allStories().length) await postWelcome();
  await saveSetting("welcomed", true);
}
