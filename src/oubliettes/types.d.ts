// Tells Foundry's types, and the shared code, what this game adds.
import type { CallCard } from "./cards/call-card.ts";
import type { OutcomeCard } from "./cards/outcome-card.ts";
import type { SceneCard } from "./cards/scene-card.ts";
import type { TrialCard } from "./cards/trial-card.ts";
import type { CampaignModel } from "./models/campaign.ts";
import type { Delver, DelverModel } from "./models/delver.ts";
import type { BonusModel, FlawModel, GoalModel, WoundItem, WoundModel } from "./models/items.ts";
import type { SceneModel, StoryScene } from "./models/scene.ts";
import type { EndSceneResult } from "./operations/scenes.ts";
import type { Clash } from "./rules/trial.ts";

declare module "../foundry/game-id.ts" {
  interface Games {
    oubliettes: true;
  }
}

declare module "../foundry/data/model.ts" {
  interface ActorModels {
    delver: typeof DelverModel;
    campaign: typeof CampaignModel;
  }

  interface ItemModels {
    bonus: typeof BonusModel;
    flaw: typeof FlawModel;
    goal: typeof GoalModel;
    wound: typeof WoundModel;
    scene: typeof SceneModel;
  }
}

declare module "../foundry/chat/post.ts" {
  interface CardModels {
    trial: typeof TrialCard;
    scene: typeof SceneCard;
    outcome: typeof OutcomeCard;
    call: typeof CallCard;
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    /** The campaign that was in play under 0.1.0. Only the migration from that version reads it. */
    "oubliettes-lethe.campaign": string;
    "oubliettes-lethe.clash": Clash;
    "oubliettes-lethe.scarsAreWounds": boolean;
  }

  namespace Hooks {
    interface HookConfig {
      "oubliettes-lethe.trial": (delver: Delver, message: ChatMessage.Implementation) => void;
      "oubliettes-lethe.sceneEnd": (scene: StoryScene, result: EndSceneResult) => void;
      "oubliettes-lethe.wound": (delver: Delver, wound: WoundItem) => void;
    }
  }
}
