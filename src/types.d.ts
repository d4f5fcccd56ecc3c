// Tells Foundry's types about what the games share. Each game adds its own part in its types.d.ts.
import type { ActorData as TextActorData } from "./text/rules/documents.ts";
import type { MacroLabel } from "./stage/hotbar/macros.ts";
import type { NoticeCard } from "./foundry/chat/notice-card.ts";
import type { CardModels } from "./foundry/chat/post.ts";
import type { ActorModels, ItemModels } from "./foundry/data/model.ts";
import type { CharacterRequest, StoredOffer } from "./stage/session-zero/offer.ts";
import type { WelcomeCard } from "./stage/welcome/welcome-card.ts";

declare module "./foundry/chat/post.ts" {
  interface CardModels {
    notice: typeof NoticeCard;
    welcome: typeof WelcomeCard;
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DataModelConfig {
    Actor: ActorModels;
    Item: ItemModels;
    ChatMessage: CardModels;
  }

  // Our code checks a document's type before it reads `system`, so it never meets a module's subtype.
  interface SystemConfig {
    Actor: { moduleSubtype: "ignore"; base: "ignore" };
    Item: { moduleSubtype: "ignore"; base: "ignore" };
  }

  interface SettingConfig {
    "oubliettes-lethe.welcomed": boolean;
    "oubliettes-lethe.barFolded": boolean;
    "oubliettes-lethe.sessionZero": Partial<StoredOffer>;
    /** The ids of the world migrations that have finished. */
    "oubliettes-lethe.migrations": string[];
    "oubliettes-lethe.local": Record<string, unknown>;
  }

  interface FlagConfig {
    Actor: {
      "oubliettes-lethe": {
        defaultName: string;
        madeFor: string;
        /** The language in which one of the system's own characters was last picked. */
        language: string;
        guide: string;
        /** The id of the pack file in which a story came. */
        fromPack: string;
        /** The ids that an actor had before it was put in a compendium, and that of its guide's first page. */
        formerIds: string[];
        guidePage: string;
        credits: { author: string; licence: string };
        readyCharacters: string[];
        asPrepared: Record<string, TextActorData>;
        editedByPlayer: boolean;
        addedInPlay: Record<string, boolean>;
      };
    };
    Item: { "oubliettes-lethe": { addedInPlay: Record<string, boolean> } };
    User: { "oubliettes-lethe": { request: CharacterRequest } };
    Macro: { "oubliettes-lethe": { label: MacroLabel } };
    JournalEntry: { "oubliettes-lethe": { chronicle: boolean } };
    JournalEntryPage: { "oubliettes-lethe": { written: string; title?: string; storyId?: string } };
  }

  interface ReadyGame {
    /** Dice So Nice, when it is installed. */
    dice3d?: { waitFor3DAnimationByMessageID(id: string): Promise<unknown> };
  }
}
