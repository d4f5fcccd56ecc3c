import { addShortcut } from "../foundry/applications/sidebar.ts";
import { registerSettings } from "../foundry/data/settings.ts";
import { postWelcome } from "./first-steps.ts";
import { WelcomeCard } from "./welcome-card.ts";

export function registerWelcome(): void {
  CONFIG.ChatMessage.dataModels.welcome = WelcomeCard;
  registerSettings({ welcomed: { default: false, config: false } });
  addShortcut({ label: "Welcome.open", icon: "compass", gmOnly: true, open: postWelcome });
}
