// Tells Foundry's types about this system's documents.
import type { NoticeCard } from "./foundry/notice-card.ts";
import type { ActionCard } from "./lethe/cards/action-card.ts";
import type { ForgettingCard } from "./lethe/cards/forgetting-card.ts";
import type { PromptCard, SuggestionCard } from "./lethe/cards/prompt-card.ts";
import type { ThreatModel, TraitModel } from "./lethe/models/items.ts";
import type { SurvivorModel } from "./lethe/models/survivor.ts";
import type { OutcomeCard } from "./oubliettes/cards/outcome-card.ts";
import type { SceneCard } from "./oubliettes/cards/scene-card.ts";
import type { TrialCard } from "./oubliettes/cards/trial-card.ts";
import type { CampaignModel } from "./oubliettes/models/campaign.ts";
import type { DelverModel } from "./oubliettes/models/delver.ts";
import type { BonusModel, FlawModel, GoalModel, WoundModel } from "./oubliettes/models/items.ts";
import type { SceneModel } from "./oubliettes/models/scene.ts";
import type { WelcomeCard } from "./welcome/welcome-card.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DataModelConfig {
    Actor: { delver: typeof DelverModel; campaign: typeof CampaignModel; survivor: typeof SurvivorModel };
    Item: {
      bonus: typeof BonusModel;
      flaw: typeof FlawModel;
      goal: typeof GoalModel;
      wound: typeof WoundModel;
      scene: typeof SceneModel;
      trait: typeof TraitModel;
      threat: typeof ThreatModel;
    };
    ChatMessage: {
      trial: typeof TrialCard;
      scene: typeof SceneCard;
      outcome: typeof OutcomeCard;
      prompt: typeof PromptCard;
      suggestion: typeof SuggestionCard;
      action: typeof ActionCard;
      forgetting: typeof ForgettingCard;
      notice: typeof NoticeCard;
      welcome: typeof WelcomeCard;
    };
  }

  interface FlagConfig {
    JournalEntry: { "oubliettes-lethe": { chronicle: boolean } };
    JournalEntryPage: { "oubliettes-lethe": { written: string } };
  }

  interface ReadyGame {
    /** Dice So Nice, when it is installed. */
    dice3d?: { waitFor3DAnimationByMessageID(id: string): Promise<unknown> };
  }
}
