// Tells Foundry's types, and the code in foundry/, what the games' stories add.
import type { PassageCard } from "./cards/passage-card.ts";
import type { PersonCard } from "./cards/person-card.ts";
import type { RecapCard } from "./cards/recap-card.ts";
import type { PersonModel } from "./models/person.ts";
import type { IdeaKind } from "./operations/ideas.ts";

declare module "../foundry/data/model.ts" {
  interface ActorModels {
    npc: typeof PersonModel;
  }
}

declare module "../foundry/chat/post.ts" {
  interface CardModels {
    passage: typeof PassageCard;
    person: typeof PersonCard;
    recap: typeof RecapCard;
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "oubliettes-lethe.journalNumbers": boolean;
    /** The compendiums that the GM has ticked or unticked for Make characters. */
    "oubliettes-lethe.offeredPacks": { collection: string; isOffered: boolean }[];
    /** The id of the world table for each kind of idea, where the GM has picked one. */
    "oubliettes-lethe.ideaTables": Partial<Record<IdeaKind, string>>;
  }
}
