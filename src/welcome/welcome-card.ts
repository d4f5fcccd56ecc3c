import { cardFields, CardModel, type CardData, type CardView } from "../foundry/card.ts";
import type { Controls } from "../foundry/controls.ts";
import type { Fields } from "../foundry/fields.ts";
import { show } from "../foundry/open.ts";
import { packed, SYSTEM, type Look } from "../foundry/system.ts";
import { startTour } from "../foundry/tour.ts";
import { t } from "../foundry/words.ts";
import { importAdventure } from "./first-steps.ts";

const GAMES: { look: Look; characters: string }[] = [
  { look: "oubliettes", characters: "delvers" },
  { look: "lethe", characters: "survivors" },
];

export class WelcomeCard extends CardModel<CardData> {
  static override defineSchema(): Fields<CardData> {
    return cardFields();
  }

  override get template(): string {
    return "welcome-card";
  }

  override view(): CardView {
    return { headline: t("Welcome.title"), games: GAMES };
  }

  override controls(): Controls {
    return {
      adventure: ({ id }) => importAdventure(id),
      characters: ({ id }) => game.packs.get(`${SYSTEM}.${id}`)?.render(true),
      tour: ({ id }) => startTour(id),
      rules: async ({ id }) => show(await packed<JournalEntry.Implementation>(`${id}-rules`)),
    };
  }
}
