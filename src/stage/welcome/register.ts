import { addShortcut } from "../../foundry/applications/sidebar.ts";
import { registerSettings } from "../../foundry/data/settings.ts";
import { runAndNotify } from "../../foundry/refusals.ts";
import { isFoundryHint, keepWelcomeLast, postWelcome } from "./first-steps.ts";
import { keepPlayedActors } from "./played-actors.ts";
import { WelcomeCard } from "./welcome-card.ts";

export function registerWelcome(): void {
  CONFIG.ChatMessage.dataModels.welcome = WelcomeCard;
  registerSettings({ welcomed: { default: false, config: false }, sessionZero: { default: {}, config: false } });
  addShortcut({ label: "Welcome.open", icon: "compass", gmOnly: true, open: postWelcome });
  Hooks.on("createChatMessage", (message, _options, userId) => {
    if (userId === game.user.id && isFoundryHint(message)) void runAndNotify(keepWelcomeLast);
  });
  Hooks.on("preImportAdventure", (_adventure, _options, _toCreate, toUpdate) => keepPlayedActors(toUpdate));
}
