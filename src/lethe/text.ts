import { isItem, itemsOf } from "../foundry/data/documents.ts";
import type { TextGame } from "../story/text-game.ts";
import { LETHE_FORMAT } from "./rules/text-format.ts";

export const text: TextGame = {
  format: LETHE_FORMAT,
  traitsOf: (survivor) => itemsOf(survivor, "trait"),
  asPlanned: () => ({}),
  hasPreparation: (situation) => isItem(situation, "situation") && Object.keys(situation.system.threats).length > 0,
};
