import { isAnimating } from "../foundry/chat/dice-animation.ts";
import { isActor } from "../foundry/data/documents.ts";
import { portraitPaths } from "../foundry/data/portraits.ts";
import { fullKey, localize } from "../foundry/i18n.ts";
import { iconPath } from "../foundry/system.ts";
import type { Game } from "../story/game.ts";
import { api } from "./api.ts";
import { CallCard } from "./cards/call-card.ts";
import { OutcomeCard } from "./cards/outcome-card.ts";
import { SceneCard } from "./cards/scene-card.ts";
import { TrialCard } from "./cards/trial-card.ts";
import { SCENE_LOGS } from "./migrations/world-0.1.0.ts";
import { CampaignModel } from "./models/campaign.ts";
import { DelverModel } from "./models/delver.ts";
import { BonusModel, FlawModel, GoalModel, WoundModel } from "./models/items.ts";
import { SceneModel } from "./models/scene.ts";
import { openWounds } from "./models/traits.ts";
import { watchConcealedAttempts } from "./operations/attempts.ts";
import { slotItems, SLOTS } from "./operations/creation.ts";
import { watchForDefeat } from "./operations/defeat.ts";
import { watchForRewards } from "./operations/log.ts";
import { SCENE_LIFECYCLE } from "./operations/scenes.ts";
import { rollTrait } from "./operations/trials.ts";
import { barActions } from "./sheets/bar-actions.ts";
import { CampaignTracker } from "./sheets/campaign-tracker.ts";
import { DelverSheet } from "./sheets/delver-sheet.ts";
import { SceneSheet } from "./sheets/scene-sheet.ts";
import { teller } from "./story.ts";
import { text } from "./text.ts";
import { TrialRoll } from "./trial-roll.ts";
import { barView } from "./views/bar-view.ts";
import { delverPaperView } from "./views/delver-paper-view.ts";

export const oubliettes: Game = {
  id: "oubliettes",
  characterPack: "delvers",
  adventureId: "1771a824c43d0f45",
  characterType: "delver",
  storyType: "campaign",
  stepType: "scene",
  backdropId: "bgShaft000000000",
  dataModels: {
    Actor: { delver: DelverModel, campaign: CampaignModel },
    Item: { bonus: BonusModel, flaw: FlawModel, goal: GoalModel, wound: WoundModel, scene: SceneModel },
    ChatMessage: { trial: TrialCard, scene: SceneCard, outcome: OutcomeCard, call: CallCard },
  },
  sheets: { Actor: { delver: DelverSheet, campaign: CampaignTracker }, Item: { scene: SceneSheet } },
  rollClass: TrialRoll,
  rollsField: "actions",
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
  shortcut: { label: "Tracker.open", icon: "dungeon", keybinding: { id: "Tracker", key: "KeyO" } },
  portraits: portraitPaths("delver", 36),
  traitLines: SLOTS,
  traitItems: slotItems,
  traitTypes: ["bonus", "flaw", "wound"],
  useTrait: rollTrait,
  // A hidden roll sheds no scar, so only moving dice have a result to keep back.
  tokenMarks: (actor) =>
    isActor(actor, "delver") && openWounds(actor, isAnimating).length
      ? [{ id: "wounded", name: localize("Token.wounded"), img: iconPath("wound") }]
      : [],
  diceColours: { foreground: "#ffdc94", background: "#4d3318", outline: "#17100a", edge: "#e0932c" },
  tourSteps: [
    { text: "Tour.oubliettes.pacing", selector: ".ol-pacing" },
    { text: "Tour.oubliettes.stage", selector: '.ol-page[data-id="scene"]' },
    { text: "Tour.oubliettes.party", selector: '.ol-page[data-id="party"]' },
    { text: "Tour.oubliettes.plan", selector: '.ol-page[data-id="plan"]' },
    { text: "Tour.oubliettes.story", selector: '.ol-page[data-id="story"]' },
  ],
  worldMigrations: [SCENE_LOGS],
  async onReady() {
    await watchForDefeat();
    if (!game.user.isGM) return;
    watchConcealedAttempts();
    await watchForRewards();
  },
  api,
  untitledStory: "Campaign.untitled",
  lifecycle: SCENE_LIFECYCLE,
  ideaKinds: ["scene", "person", "reward"],
  barView,
  barActions,
  teller,
  book: {
    emblem: iconPath("motif-oubliettes"),
    characterSheet: (header, character) => ({
      template: "print/delver",
      view: delverPaperView(header, isActor(character, "delver") ? character : undefined),
    }),
  },
  text,
};
