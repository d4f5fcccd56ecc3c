import { registerActorSheet } from "../foundry/applications/actor-sheet.ts";
import { addPartials } from "../foundry/applications/templates.ts";
import { registerSettings } from "../foundry/data/settings.ts";
import { registerBook } from "./book/register.ts";
import { PersonCard } from "./cards/person-card.ts";
import { RecapCard } from "./cards/recap-card.ts";
import { storyGames, type StoryGame } from "./models/games.ts";
import { PersonModel } from "./models/person.ts";
import { PersonSheet } from "./sheets/sheets.ts";
import { registerText } from "./text/register.ts";

const PARTIALS = [
  "asset-buttons",
  "backdrop",
  "chronicle-buttons",
  "content-note",
  "held-assets",
  "people",
  "plan",
  "preparation",
  "setting",
  "step-notes",
  "story-header",
  "story-page",
  "summary",
];

/** Must be called in the `init` hook. */
export function registerStory(games: readonly StoryGame[]): void {
  storyGames.push(...games);
  CONFIG.Actor.dataModels.npc = PersonModel;
  Object.assign(CONFIG.ChatMessage.dataModels, { person: PersonCard, recap: RecapCard });
  registerActorSheet("npc", PersonSheet);
  registerText();
  registerBook();
  addPartials("story/parts", PARTIALS);
  registerSettings({ journalNumbers: { default: true, config: false }, ideaTables: { default: {}, config: false } });
}
