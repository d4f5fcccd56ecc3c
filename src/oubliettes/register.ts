import { registerActorSheet } from "../foundry/actor-sheet.ts";
import { tellers } from "../foundry/chronicle.ts";
import { registerSetting } from "../foundry/settings.ts";
import { addShortcut } from "../foundry/sidebar.ts";
import { addPartials } from "../foundry/templates.ts";
import { registerTour } from "../foundry/tour.ts";
import { OutcomeCard } from "./cards/outcome-card.ts";
import { SceneCard } from "./cards/scene-card.ts";
import { TrialCard } from "./cards/trial-card.ts";
import { CampaignModel } from "./models/campaign.ts";
import { DelverModel } from "./models/delver.ts";
import { BonusModel, FlawModel, GoalModel, WoundModel } from "./models/items.ts";
import { SceneModel } from "./models/scene.ts";
import { campaignOrNew } from "./operations/preparation.ts";
import { DelverSheet } from "./sheets/delver-sheet.ts";
import { openTracker } from "./sheets/open-tracker.ts";
import { CampaignTracker } from "./sheets/tracker.ts";
import { campaignTales } from "./story.ts";
import { TrialRoll } from "./trial-roll.ts";

export function registerOubliettes(): void {
  Object.assign(CONFIG.Actor.dataModels, { delver: DelverModel, campaign: CampaignModel });
  Object.assign(CONFIG.Item.dataModels, {
    bonus: BonusModel,
    flaw: FlawModel,
    goal: GoalModel,
    wound: WoundModel,
    scene: SceneModel,
  });
  Object.assign(CONFIG.ChatMessage.dataModels, { trial: TrialCard, scene: SceneCard, outcome: OutcomeCard });
  CONFIG.Dice.rolls.push(TrialRoll);
  registerActorSheet("delver", DelverSheet);
  registerActorSheet("campaign", CampaignTracker);
  addPartials(...["scene-page", "party-page", "plan-page", "delver-row", "toll"].map((name) => `oubliettes/${name}`));

  const choices = Object.fromEntries(["cancel", "bad", "good"].map((key) => [key, `OL.Setting.clash.${key}`]));
  registerSetting("clash", "cancel", { choices });
  registerSetting("scarsAreWounds", true);
  registerSetting("campaign", "", { config: false });

  addShortcut({ label: "Tracker.open", icon: "dungeon", gmOnly: false, open: openTracker }, "KeyO");
  tellers.push(campaignTales);
}

export function registerOubliettesTour(): void {
  registerTour("oubliettes", ["pacing", "stage", "party", "plan", "story"], async () => {
    const { sheet } = await campaignOrNew();
    if (sheet instanceof CampaignTracker) await sheet.turnTo("scene");
  });
}
