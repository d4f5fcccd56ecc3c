import { registerActorSheet } from "../foundry/actor-sheet.ts";
import { tellers } from "../foundry/chronicle.ts";
import { registerSetting } from "../foundry/settings.ts";
import { addShortcut } from "../foundry/sidebar.ts";
import { addPartials } from "../foundry/templates.ts";
import { registerTour } from "../foundry/tour.ts";
import { ActionCard } from "./cards/action-card.ts";
import { ForgettingCard } from "./cards/forgetting-card.ts";
import { PromptCard, SuggestionCard } from "./cards/prompt-card.ts";
import { LetheRoll } from "./lethe-roll.ts";
import { ThreatModel, TraitModel } from "./models/items.ts";
import { SurvivorModel } from "./models/survivor.ts";
import { TRACK_SIZE } from "./rules/oblivion.ts";
import { openOverview } from "./sheets/overview.ts";
import { SurvivorSheet } from "./sheets/survivor-sheet.ts";
import { letheTales } from "./story.ts";

export function registerLethe(): void {
  Object.assign(CONFIG.Actor.dataModels, { survivor: SurvivorModel });
  Object.assign(CONFIG.Item.dataModels, { trait: TraitModel, threat: ThreatModel });
  Object.assign(CONFIG.ChatMessage.dataModels, {
    prompt: PromptCard,
    suggestion: SuggestionCard,
    action: ActionCard,
    forgetting: ForgettingCard,
  });
  CONFIG.Dice.rolls.push(LetheRoll);
  registerActorSheet("survivor", SurvivorSheet);
  addPartials("lethe/asked", "lethe/placing", "lethe/choice", "lethe/track");

  registerSetting("trackSize", TRACK_SIZE.usual, { range: { min: TRACK_SIZE.min, max: TRACK_SIZE.max, step: 1 } });
  registerSetting("carry", false);
  registerSetting("fourthDie", false);

  addShortcut({ label: "Overview.open", icon: "water", gmOnly: true, open: openOverview }, "KeyL");
  tellers.push(letheTales);
}

export function registerLetheTour(): void {
  registerTour("lethe", ["overview", "survivors", "corrections", "chronicle"], openOverview);
}
