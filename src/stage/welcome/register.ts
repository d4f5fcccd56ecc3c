import { addShortcut } from "../../foundry/applications/sidebar.ts";
import { registerTour, type TourDefinition } from "../../foundry/applications/tour.ts";
import { registerSettings } from "../../foundry/data/settings.ts";
import { format } from "../../foundry/i18n.ts";
import { runAndNotify } from "../../foundry/refusals.ts";
import { games, type Game } from "../../story/game.ts";
import { currentStory } from "../../story/models/current.ts";
import { StorySheet } from "../../story/sheets/story-sheet.ts";
import { tourBar } from "../bar.ts";
import { keepPlayedActors } from "./adventures.ts";
import { isFoundryHint, keepWelcomeLast, postWelcome, welcomeOnce } from "./first-steps.ts";
import { WelcomeCard } from "./welcome-card.ts";

const BAR_STEPS: TourDefinition["steps"] = [
  { text: "Tour.bar.scene", selector: ".ol-bar-head" },
  { text: "Tour.bar.pause", selector: '[data-action="pause"]' },
];

/** A tour goes on from the story's window to the bar. With no story it shows an unsaved one, which leaves nothing behind. */
function registerGameTour(definition: Game): void {
  const { id, storyType: type, untitledStory, sheets, tourSteps } = definition;
  let sample: StorySheet<unknown> | undefined;
  const findSheet = (): StorySheet<unknown> | undefined => {
    const own: unknown = currentStory(type)?.sheet;
    if (own instanceof StorySheet) return own;
    if (sample) return sample;
    const document = new CONFIG.Actor.documentClass({ type, name: format(untitledStory) });
    const made: unknown = Reflect.construct(sheets.Actor[type] ?? StorySheet, [{ document }]);
    return made instanceof StorySheet ? (sample = made) : undefined;
  };
  registerTour(id, {
    steps: [...tourSteps, ...BAR_STEPS],
    // The bar comes first, so that the window opens below it.
    open: () => tourBar(definition).then(() => findSheet()?.openPage("scene")),
    close() {
      void sample?.close();
      sample = undefined;
      void tourBar(undefined);
    },
  });
}

export function registerWelcome(): void {
  CONFIG.ChatMessage.dataModels.welcome = WelcomeCard;
  registerSettings({ welcomed: { default: false, config: false } });
  addShortcut({ label: "Welcome.open", icon: "compass", open: postWelcome });
  Hooks.on("createChatMessage", (message, _options, userId) => {
    if (userId === game.user.id && isFoundryHint(message)) void runAndNotify(keepWelcomeLast);
  });
  Hooks.on("preImportAdventure", (_adventure, _options, _toCreate, toUpdate) => keepPlayedActors(toUpdate));
}

/** Must be called on a GM's client, once Foundry's interface is on the page. */
export function startWelcome(): void {
  games.forEach(registerGameTour);
  void runAndNotify(welcomeOnce);
}
