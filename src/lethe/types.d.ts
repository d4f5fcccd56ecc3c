// Tells Foundry's types, and the shared code, what this game adds.
import type { ActionCard } from "./cards/action-card.ts";
import type { EndingCard } from "./cards/ending-card.ts";
import type { ForgettingCard } from "./cards/forgetting-card.ts";
import type { PromptCard } from "./cards/prompt-card.ts";
import type { SituationCard } from "./cards/situation-card.ts";
import type { SuggestionCard } from "./cards/suggestion-card.ts";
import type { ThreatModel, TraitModel } from "./models/items.ts";
import type { JourneyModel } from "./models/journey.ts";
import type { SituationModel } from "./models/situation.ts";
import type { Survivor, SurvivorModel, Trait } from "./models/survivor.ts";
import type { SurvivorLog } from "./rules/log.ts";

declare module "../foundry/game-id.ts" {
  interface Games {
    lethe: true;
  }
}

declare module "../foundry/data/model.ts" {
  interface ActorModels {
    survivor: typeof SurvivorModel;
    journey: typeof JourneyModel;
  }

  interface ItemModels {
    trait: typeof TraitModel;
    threat: typeof ThreatModel;
    situation: typeof SituationModel;
  }
}

declare module "../foundry/chat/post.ts" {
  interface CardModels {
    prompt: typeof PromptCard;
    suggestion: typeof SuggestionCard;
    action: typeof ActionCard;
    forgetting: typeof ForgettingCard;
    situation: typeof SituationCard;
    ending: typeof EndingCard;
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "oubliettes-lethe.trackSize": number;
    "oubliettes-lethe.carry": boolean;
    "oubliettes-lethe.fourthDie": boolean;
    "oubliettes-lethe.survivorLogs": Record<string, SurvivorLog>;
  }

  namespace Hooks {
    interface HookConfig {
      "oubliettes-lethe.action": (survivor: Survivor, message: ChatMessage.Implementation) => void;
      "oubliettes-lethe.confirm": (
        survivor: Survivor,
        result: { id: string; threats: string[]; faces: number[]; cost: number },
      ) => void;
      "oubliettes-lethe.forget": (survivor: Survivor, trait: Trait, lost: boolean) => void;
    }
  }
}
