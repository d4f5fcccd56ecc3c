import { rollsRecordedIn } from "../foundry/chat/dice-animation.ts";
import type { GameDefinition } from "../foundry/game.ts";
import { fullKey } from "../foundry/i18n.ts";
import type { StoryGame } from "../story/models/games.ts";
import type { StageGame } from "../story/stage-game.ts";
import { api } from "./api.ts";
import { CallCard } from "./cards/call-card.ts";
import { OutcomeCard } from "./cards/outcome-card.ts";
import { SceneCard } from "./cards/scene-card.ts";
import { TrialCard } from "./cards/trial-card.ts";
import { map } from "./map.ts";
import { CampaignModel } from "./models/campaign.ts";
import { currentCampaign } from "./models/current.ts";
import { DelverModel } from "./models/delver.ts";
import { BonusModel, FlawModel, GoalModel, WoundModel } from "./models/items.ts";
import { SceneModel } from "./models/scene.ts";
import { watchForDefeat } from "./operations/defeat.ts";
import { CampaignTracker, DelverSheet, SceneSheet } from "./sheets/sheets.ts";
import { TrialRoll } from "./trial-roll.ts";

export const oubliettes: GameDefinition & StoryGame & StageGame = {
  id: "oubliettes",
  characterPack: "delvers",
  adventureId: "1771a824c43d0f45",
  characterType: "delver",
  storyType: "campaign",
  backdropId: "bgShaft000000000",
  dataModels: {
    Actor: { delver: DelverModel, campaign: CampaignModel },
    Item: { bonus: BonusModel, flaw: FlawModel, goal: GoalModel, wound: WoundModel, scene: SceneModel },
    ChatMessage: { trial: TrialCard, scene: SceneCard, outcome: OutcomeCard, call: CallCard },
  },
  actorSheets: [
    ["delver", DelverSheet],
    ["campaign", CampaignTracker],
  ],
  itemSheets: [["scene", SceneSheet]],
  rollClass: TrialRoll,
  rollsInChanges: rollsRecordedIn("actions"),
  partials: [
    "delver-row",
    "party-page",
    "plan-page",
    "scene-page",
    "scene-footer",
    "scene-notes",
    "reward-form",
    "roll-buttons",
    "wound-assignment",
  ],
  settings: {
    clash: {
      default: "cancel",
      choices: {
        cancel: fullKey("Setting.clash.cancel"),
        bad: fullKey("Setting.clash.bad"),
        good: fullKey("Setting.clash.good"),
      },
    },
    scarsAreWounds: { default: true },
    campaign: { default: "", config: false },
  },
  shortcut: {
    label: "Tracker.open",
    icon: "dungeon",
    gmOnly: false,
    keybinding: { id: "Tracker", key: "KeyO" },
    open: async () => (await import("./sheets/open-tracker.ts")).openTracker(),
  },
  hotbar: {
    types: ["bonus", "flaw", "wound"],
    use: async (trait) => (await import("./operations/trials.ts")).rollTrait(trait),
  },
  tour: {
    steps: [
      { text: "Tour.oubliettes.pacing", selector: ".ol-pacing" },
      { text: "Tour.oubliettes.stage", selector: '.ol-footer[data-id="scene"]' },
      { text: "Tour.oubliettes.party", selector: '.ol-page[data-id="party"]' },
      { text: "Tour.oubliettes.plan", selector: '.ol-page[data-id="plan"]' },
      { text: "Tour.oubliettes.story", selector: '.ol-page[data-id="story"]' },
    ],
    open: async () => (await import("./sheets/tour-tracker.ts")).openTourTracker(),
    close: async () => (await import("./sheets/tour-tracker.ts")).closeTourTracker(),
  },
  loadWorldMigrations: async () => [(await import("./migrations/world-0.1.0.ts")).SCENE_LOGS],
  async onReady() {
    await watchForDefeat();
    if (!game.user.isGM) return;
    (await import("./operations/attempts.ts")).watchConcealedAttempts();
    await (await import("./operations/log.ts")).watchForRewards();
  },
  api,
  loadStory: () => import("./story.ts"),
  currentStory: currentCampaign,
  loadBarView: () => import("./views/bar-view.ts"),
  loadBarActions: () => import("./sheets/bar-actions.ts"),
  loadSessionZero: () => import("./session-zero.ts"),
  loadText: () => import("./text.ts"),
  loadBook: () => import("./book.ts"),
  map,
};
