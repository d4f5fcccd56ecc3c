import { isAnimating } from "../foundry/chat/dice-animation.ts";
import { isActor } from "../foundry/data/documents.ts";
import { localize } from "../foundry/i18n.ts";
import type { MapGame } from "../foundry/map-game.ts";
import { iconPath } from "../foundry/system.ts";
import { openWounds } from "./models/traits.ts";

export const map: MapGame = {
  characterType: "delver",
  portraitCount: 36,
  // A hidden roll sheds no scar, so only moving dice have a result to keep back.
  marks: (actor) =>
    isActor(actor, "delver") && openWounds(actor, isAnimating).length
      ? [{ id: "wounded", name: localize("Token.wounded"), img: iconPath("wound") }]
      : [],
  diceColours: { foreground: "#ffdc94", background: "#4d3318", outline: "#17100a", edge: "#e0932c" },
};
