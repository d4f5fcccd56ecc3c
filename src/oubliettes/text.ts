import { isActor, isItem } from "../foundry/data/documents.ts";
import { isBlankHtml } from "../foundry/rich-text/html.ts";
import type { TextGame } from "../story/text-game.ts";
import { openWounds } from "./models/traits.ts";
import { OUBLIETTES_FORMAT } from "./rules/text-format.ts";
import { isScar } from "./rules/wounds.ts";

const EXAMPLE = `# The Borrowed Crown
Game: Ouroboros & Oubliettes
Length: 2
Odds: no
Picture: The Shaft

> The king has dropped his crown down the oubliette, and the coronation is at noon.

## Person: The chamberlain
> Has not blinked since breakfast.
Wants: For nobody to find out

## The Back Stairs (casual)
People: The chamberlain

> A door opens by an inch. "You are the people with the rope?"

Only the GM sees this. It was [The chamberlain] who dropped it.

## The Bottom (dangerous)
Hindrance: It is pitch dark

> Something down here is already wearing it.

Failure: It keeps the crown, and comes up to be crowned.
Draw: It will lend the crown, until sunset.
Win: It swaps the crown for a hat.
BIG win: It abdicates in your favour.
Reward: A very small kingdom (It fits in a pocket.)

## Delver: Marl Tench
Sweeps the palace chimneys. Knows what is said in every room.
Good at: Tight places
Bad at: Bowing
Carries: A long brush
Wants: To be let in by the front door
`;

export const text: TextGame = {
  format: OUBLIETTES_FORMAT,
  example: EXAMPLE,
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
