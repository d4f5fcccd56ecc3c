import { addShortcut } from "../../foundry/applications/sidebar.ts";
import { registerTour, type TourDefinition } from "../../foundry/applications/tour.ts";
import { registerSettings } from "../../foundry/data/settings.ts";
import { runAndNotify } from "../../foundry/refusals.ts";
import { games } from "../../story/game.ts";
import { tourBar } from "../bar.ts";
import { keepPlayedActors } from "./adventures.ts";
import { isFoundryHint, keepWelcomeLast, postWelcome, welcomeOnce } from "./first-steps.ts";
import { WelcomeCard } from "./welcome-card.ts";

const BAR_STEPS: TourDefinition["steps"] = [
  { text: "Tour.bar.scene", selector: ".ol-bar-head" },
  { text: "Tour.bar.pause", selector: '[data-action="pause"]' },
];

/** Each game's tour goes on from its own window to the bar. */
function registerTours(): void {
  for (const definition of games) {
    const { tour } = definition;
    registerTour(definition.id, {
      steps: [...tour.steps, ...BAR_STEPS],
      // The bar comes first, so that the window opens below it.
      open: () => tourBar(definition).then(() => tour.open()),
      close() {
        tour.close?.();
        void tourBar(undefined);
      },
    });
  }
}

export function registerWelcome(): void {
  CONFIG.ChatMessage.dataModels.welcome = WelcomeCard;
  registerSettings({ welcomed: { default: false, config: false } });
  addShortcut({ label: "Welcome.open", icon: "compass", gmOnly: true, open: postWelcome });
  Hooks.on("createChatMessage", (message, _options, userId) => {
    if (userId === game.user.id && isFoundryHint(message)) void runAndNotify(keepWelcomeLast);
  });
  Hooks.on("preImportAdventure", (_adventure, _options, _toCreate, toUpdate) => keepPlayedActors(toUpdate));
}

/** Must be called on a GM's client, once Foundry's interface is on the page. */
export function startWelcome(): void {
  registerTours();
  void runAndNotify(welcomeOnce);
}
