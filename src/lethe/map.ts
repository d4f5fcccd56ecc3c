import { isActor } from "../foundry/data/documents.ts";
import { localize } from "../foundry/i18n.ts";
import type { MapGame } from "../foundry/map-game.ts";
import { iconPath } from "../foundry/system.ts";
import { maySeeAction } from "./models/audience.ts";
import type { Survivor } from "./models/survivor.ts";

/** What a private push has cost is known only to those who saw it, or who can read the sheet. */
function isKnownToBeLost(survivor: Survivor): boolean {
  const { lost, forgotten } = survivor.system.state;
  if (!lost) return false;
  const sawEveryPush = [...forgotten.values()].every(({ push }) => !push || maySeeAction(survivor, push));
  return sawEveryPush || survivor.testUserPermission(game.user, "OBSERVER");
}

export const map: MapGame = {
  characterType: "survivor",
  portraitCount: 36,
  bar: "oblivion",
  marks: (actor) =>
    isActor(actor, "survivor") && isKnownToBeLost(actor)
      ? [{ id: "lost", name: localize("Overview.lost"), img: iconPath("threat") }]
      : [],
  diceColours: { foreground: "#12283a", background: "#cfe5ec", outline: "#f0f8f9", edge: "#3a6880" },
};
