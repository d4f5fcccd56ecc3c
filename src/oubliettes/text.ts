import { isActor, isItem } from "../foundry/data/documents.ts";
import { isBlankHtml } from "../foundry/rich-text/html.ts";
import type { TextGame } from "../story/text-game.ts";
import { openWounds } from "./models/traits.ts";
import { OUBLIETTES_FORMAT } from "./rules/text-format.ts";
import { isScar } from "./rules/wounds.ts";

export const text: TextGame = {
  format: OUBLIETTES_FORMAT,
  traitsOf(delver) {
    if (!isActor(delver, "delver")) return [];
    const scars: unknown[] = openWounds(delver).filter(({ system }) => isScar(system));
    return delver.items.filter((item) => ["bonus", "flaw", "goal"].includes(item.type) || scars.includes(item));
  },
  asPlanned: (scene) => (isItem(scene, "scene") ? scene.system.asPlanned : {}),
  hasPreparation(scene) {
    if (!isItem(scene, "scene")) return false;
    const { opening, reward, outcomes, leadsTo } = scene.system;
    return (
      !!opening || !!reward.name || !Object.values(outcomes).every(isBlankHtml) || Object.values(leadsTo).some(Boolean)
    );
  },
};
