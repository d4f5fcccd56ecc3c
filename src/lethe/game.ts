import { idOf, isActor } from "../foundry/data/documents.ts";
import { portraitPaths } from "../foundry/data/portraits.ts";
import { localize } from "../foundry/i18n.ts";
import { iconPath } from "../foundry/system.ts";
import type { Game } from "../story/game.ts";
import { api } from "./api.ts";
import { ActionCard } from "./cards/action-card.ts";
import { EndingCard } from "./cards/ending-card.ts";
import { ForgettingCard } from "./cards/forgetting-card.ts";
import { PromptCard } from "./cards/prompt-card.ts";
import { SituationCard } from "./cards/situation-card.ts";
import { SuggestionCard } from "./cards/suggestion-card.ts";
import { LetheRoll } from "./lethe-roll.ts";
import { onArchiveChange } from "./models/archive.ts";
import { ThreatModel, TraitModel } from "./models/items.ts";
import { JourneyModel, watchJourneys } from "./models/journey.ts";
import { knownSurvivor } from "./models/known.ts";
import { SituationModel } from "./models/situation.ts";
import { requireSurvivor, SurvivorModel } from "./models/survivor.ts";
import { traitItems } from "./operations/creation.ts";
import { SITUATION_LIFECYCLE } from "./operations/situations.ts";
import { saveMissingWords, upgradePreparedActions } from "./operations/upgrading.ts";
import { TRACK_SIZE } from "./rules/oblivion.ts";
import { TRAIT_KINDS } from "./rules/pool.ts";
import { openAction, watchActions } from "./sheets/action-panel.ts";
import { barActions } from "./sheets/bar-actions.ts";
import { watchForgettings } from "./sheets/forgetting-screen.ts";
import { JourneySheet } from "./sheets/journey-sheet.ts";
import { SituationSheet } from "./sheets/situation-sheet.ts";
import { SurvivorSheet } from "./sheets/survivor-sheet.ts";
import { teller } from "./story.ts";
import { text } from "./text.ts";
import { barView } from "./views/bar-view.ts";
import { survivorPaperView } from "./views/survivor-paper-view.ts";

const isLost = (actor: Actor.Implementation): boolean => isActor(actor, "survivor") && knownSurvivor(actor).state.lost;

export const lethe: Game = {
  id: "lethe",
  characterPack: "survivors",
  adventureId: "d4df120cb4e9c1bc",
  characterType: "survivor",
  storyType: "journey",
  stepType: "situation",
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
  sheets: { Actor: { survivor: SurvivorSheet, journey: JourneySheet }, Item: { situation: SituationSheet } },
  rollClass: LetheRoll,
  rollsField: "ledger",
  settings: {
    trackSize: { default: TRACK_SIZE.usual, range: { min: TRACK_SIZE.min, max: TRACK_SIZE.max, step: 1 } },
    carry: { default: false },
    fourthDie: { default: false },
    survivorLogs: { default: {}, config: false, onChange: onArchiveChange },
  },
  shortcut: { label: "Journey.open", icon: "water", keybinding: { id: "Overview", key: "KeyL" } },
  portraits: portraitPaths("survivor", 36),
  traitLines: TRAIT_KINDS,
  traitItems,
  traitTypes: ["trait"],
  useTrait: (trait) => openAction(requireSurvivor(trait.actor), { traitId: idOf(trait) }),
  tokenBar: "oblivion",
  tokenMarks: (actor) =>
    isLost(actor) ? [{ id: "lost", name: localize("Survivor.lost"), img: iconPath("threat") }] : [],
  isOutOfPlay: isLost,
  diceColours: { foreground: "#12283a", background: "#cfe5ec", outline: "#f0f8f9", edge: "#3a6880" },
  tourSteps: [
    { text: "Tour.lethe.action", selector: ".ol-header" },
    { text: "Tour.lethe.survivors", selector: ".ol-body" },
    { text: "Tour.lethe.corrections", selector: '.ol-page[data-id="scene"]' },
    { text: "Tour.lethe.journey", selector: '.ol-page[data-id="plan"]' },
  ],
  worldMigrations: [],
  onReady: async (pause) => {
    watchJourneys();
    watchForgettings(pause);
    watchActions();
    await saveMissingWords();
    await upgradePreparedActions();
  },
  api,
  untitledStory: "Journey.untitled",
  lifecycle: SITUATION_LIFECYCLE,
  ideaKinds: ["situation", "threat", "person"],
  barView,
  barActions,
  teller,
  book: {
    emblem: "",
    characterSheet: (header, character) => ({
      template: "print/survivor",
      view: survivorPaperView(header, isActor(character, "survivor") ? character : undefined),
    }),
  },
  text,
};
