import "../styles/main.scss";
import { api } from "./api.ts";
import { watchDocuments } from "./foundry/changes.ts";
import { registerChat } from "./foundry/chat.ts";
import { expectDice } from "./foundry/dice.ts";
import { registerItemSheet } from "./foundry/item-sheet.ts";
import { registerSetting } from "./foundry/settings.ts";
import { addShortcut, drawShortcuts } from "./foundry/sidebar.ts";
import { prepareSpeech } from "./foundry/speech.ts";
import { registerTemplates } from "./foundry/templates.ts";
import { onHotbarDrop } from "./hotbar.ts";
import { registerLethe, registerLetheTour } from "./lethe/register.ts";
import { registerOubliettes, registerOubliettesTour } from "./oubliettes/register.ts";
import { welcome, welcomeOnce } from "./welcome/first-steps.ts";
import { WelcomeCard } from "./welcome/welcome-card.ts";

Hooks.once("init", () => {
  registerTemplates();
  registerChat();
  registerOubliettes();
  registerLethe();
  registerItemSheet();
  watchDocuments();
  CONFIG.ChatMessage.dataModels.welcome = WelcomeCard;
  registerSetting("welcomed", false, { config: false });
  addShortcut({ label: "Welcome.open", icon: "compass", gmOnly: true, open: welcome });
  Object.assign(game.system, { api });
});

Hooks.once("setup", () => {
  registerOubliettesTour();
  registerLetheTour();
});

Hooks.once("ready", () => {
  const start = (): void => {
    prepareSpeech(ui.sidebar.element);
    void welcomeOnce();
  };
  // Foundry does not wait for its interface before it is ready.
  if (ui.sidebar.rendered) start();
  else Hooks.once("renderSidebar", start);
});

Hooks.on("updateActor", (_actor, changes: object) => expectDice(changes));
Hooks.on("renderActorDirectory", (_directory, element) => drawShortcuts(element));
Hooks.on("hotbarDrop", (hotbar, data, slot) => hotbar.locked || onHotbarDrop(data, Number(slot)));
