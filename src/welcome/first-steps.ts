import { findMessages } from "../foundry/chat/message-index.ts";
import { cardMessage, postOnce } from "../foundry/chat/post.ts";
import { requireGM } from "../foundry/data/permissions.ts";
import { saveSetting } from "../foundry/data/settings.ts";
import { deleteDocument } from "../foundry/data/writes.ts";
import { SYSTEM } from "../foundry/system.ts";

const CARD_KEY = "welcome";

/** Whispers the welcome card to the GMs, in place of any earlier one. */
export async function postWelcome(): Promise<void> {
  requireGM();
  await Promise.all(findMessages(CARD_KEY).map(deleteDocument));
  const whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  await postOnce(cardMessage("welcome", { key: CARD_KEY }, { whisper }));
  ui.sidebar.expand();
  ui.sidebar.changeTab("chat", "primary");
}

export async function welcomeOnce(): Promise<void> {
  if (!game.user.isGM || game.settings.get(SYSTEM, "welcomed")) return;
  if (!findMessages(CARD_KEY).length) await postWelcome();
  await saveSetting("welcomed", true);
}
