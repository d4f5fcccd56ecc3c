import { rollsRecordedIn } from "../foundry/chat/dice-animation.ts";
import { idOf } from "../foundry/data/documents.ts";
import type { GameDefinition } from "../foundry/game.ts";
import type { StoryGame } from "../story/models/games.ts";
import type { StageGame } from "../story/stage-game.ts";
import { api } from "./api.ts";
import { ActionCard } from "./cards/action-card.ts";
import { EndingCard } from "./cards/ending-card.ts";
import { ForgettingCard } from "./cards/forgetting-card.ts";
import { PromptCard } from "./cards/prompt-card.ts";
import { SituationCard } from "./cards/situation-card.ts";
import { SuggestionCard } from "./cards/suggestion-card.ts";
import { LetheRoll } from "./lethe-roll.ts";
import { map } from "./map.ts";
import { currentJourney, journeyToShow } from "./models/current.ts";
import { ThreatModel, TraitModel } from "./models/items.ts";
import { JourneyModel, watchJourneys } from "./models/journey.ts";
import { SituationModel } from "./models/situation.ts";
import { requireSurvivor, SurvivorModel } from "./models/survivor.ts";
import { saveMissingWords } from "./operations/upgrading.ts";
import { TRACK_SIZE } from "./rules/oblivion.ts";
import { JourneySheet, SituationSheet, SurvivorSheet } from "./sheets/sheets.ts";

export const lethe: GameDefinition & StoryGame & StageGame = {
  id: "lethe",
  characterPack: "survivors",
  adventureId: "d4df120cb4e9c1bc",
  characterType: "survivor",
  storyType: "journey",
  backdropId: "bgFerry000000000",
  dataModels: {
    Actor: { survivor: SurvivorModel, journey: JourneyModel },
    Item: { trait: TraitModel, threat: ThreatModel, situation: SituationModel },
    ChatMessage: {
      prompt: PromptCard,
      suggestion: SuggestionCard,
      action: ActionCard,
      forgetting: ForgettingCard,
      situation: SituationCard,
      ending: EndingCard,
    },
  },
  actorSheets: [
    ["survivor", SurvivorSheet],
    ["journey", JourneySheet],
  ],
  itemSheets: [["situation", SituationSheet]],
  rollClass: LetheRoll,
  rollsInChanges: rollsRecordedIn("ledger"),
  partials: [
    "consequences",
    "ending",
    "journey-party",
    "open-prompt",
    "placing",
    "prepared-action",
    "ready-threats",
    "situation-footer",
    "situation-page",
    "survivor-row",
    "track",
    "trait-choice",
  ],
  settings: {
    trackSize: { default: TRACK_SIZE.usual, range: { min: TRACK_SIZE.min, max: TRACK_SIZE.max, step: 1 } },
    carry: { default: false },
    fourthDie: { default: false },
    survivorLogs: { default: {}, config: false },
  },
  shortcut: {
    label: "Overview.open",
    icon: "water",
    gmOnly: true,
    keybinding: { id: "Overview", key: "KeyL" },
    isSharedWithPlayers: () => !!journeyToShow(),
    open: async () => (await import("./sheets/open-journey.ts")).openJourneyOrOverview(),
  },
  hotbar: {
    types: ["trait"],
    use: async (trait) =>
      (await import("./sheets/survivor-contents.ts")).openAction(requireSurvivor(trait.actor), {
        traitId: idOf(trait),
      }),
  },
  tour: {
    steps: [
      { text: "Tour.lethe.overview", selector: '.ol-header[data-id="overview"]' },
      { text: "Tour.lethe.survivors", selector: '.ol-body[data-id="overview"]' },
      { text: "Tour.lethe.corrections", selector: '.ol-footer[data-id="overview"] p' },
      { text: "Tour.lethe.journey", selector: '.ol-header[data-id="overview"]' },
      { text: "Tour.lethe.chronicle", selector: '[data-action="writeChronicle"]' },
    ],
    open: async () => (await import("./sheets/overview.ts")).openOverview(),
  },
  onReady: () => {
    watchJourneys();
    return saveMissingWords();
  },
  api,
  loadStory: () => import("./story.ts"),
  currentStory: currentJourney,
  loadBarView: () => import("./views/bar-view.ts"),
  loadBarActions: () => import("./sheets/bar-actions.ts"),
  loadSessionZero: () => import("./session-zero.ts"),
  loadText: () => import("./text.ts"),
  loadBook: () => import("./book.ts"),
  map,
};
