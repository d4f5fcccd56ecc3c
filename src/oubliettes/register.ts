import { rollsRecordedIn } from "../foundry/chat/dice-animation.ts";
import type { GameDefinition } from "../foundry/game.ts";
import { fullKey } from "../foundry/i18n.ts";
import type { StoryGame } from "../story/models/games.ts";
import type { StageGame } from "../story/models/stage-game.ts";
import { api } from "./api.ts";
import { CallCard } from "./cards/call-card.ts";
import { OutcomeCard } from "./cards/outcome-card.ts";
import { SceneCard } from "./cards/scene-card.ts";
import { TrialCard } from "./cards/trial-card.ts";
import { map } from "./map.ts";
import { SCENE_LOGS } from "./migrations/world-0.1.0.ts";
import { CampaignModel } from "./models/campaign.ts";
import { currentCampaign } from "./models/current.ts";
import { DelverModel } from "./models/delver.ts";
import { BonusModel, FlawModel, GoalModel, WoundModel } from "./models/items.ts";
import { SceneModel } from "./models/scene.ts";
import { watchConcealedAttempts } from "./operations/attempts.ts";
import { watchForDefeat } from "./operations/defeat.ts";
import { watchForRewards } from "./operations/log.ts";
import { rollTrait } from "./operations/trials.ts";
import { DelverSheet } from "./sheets/delver-sheet.ts";
import { openTracker } from "./sheets/open-tracker.ts";
import { SceneSheet } from "./sheets/scene-sheet.ts";
import { CampaignTracker } from "./sheets/tracker.ts";
import { chroniclePages } from "./story.ts";
import { tour } from "./tour.ts";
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
    open: openTracker,
  },
  hotbar: { types: ["bonus", "flaw", "wound"], use: rollTrait },
  tour,
  worldMigrations: [SCENE_LOGS],
  async onReady() {
    watchConcealedAttempts();
    await watchForDefeat();
    await watchForRewards();
  },
  api,
  chroniclePages,
  currentStory: currentCampaign,
  loadBar: () => import("./bar.ts"),
  loadSessionZero: () => import("./session-zero.ts"),
  loadText: () => import("./text.ts"),
  loadBook: () => import("./book.ts"),
  map,
};
