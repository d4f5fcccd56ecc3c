// Who sees a survivor's actions.
import { gmIds, playersOf } from "../../foundry/data/permissions.ts";
import { chosenVisibility, isSelfMode } from "../../foundry/generations.ts";
import type { Audience } from "../../rules/audience.ts";
import { GMS_ONLY, OWN_PLAYERS } from "../rules/copying.ts";
import type { ActionEntry } from "../rules/entries.ts";
import type { Survivor } from "./survivor.ts";

/** If several players own a survivor only because everyone does, none of them is told its secrets. */
function ownPlayerIds(survivor: Survivor): string[] {
  const players = playersOf(survivor);
  const isNamed = ({ id, character }: User.Stored): boolean =>
    character?.id === survivor.id || survivor.ownership[id] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
  return players.length === 1 || players.some(isNamed) ? players.map(({ id }) => id) : [];
}

/** A card that a GM posts for a survivor belongs to their player, connected or not. */
const authorFor = (survivor: Survivor): string => (game.user.isGM && ownPlayerIds(survivor)[0]) || game.user.id;

/**
 * Gives the author and the recipients of this user's next roll. What a GM rolls blind or for themselves is theirs. Any
 * other roll of a GM's is for the survivor's players too.
 */
export function rollVisibility(survivor: Survivor): { author: string; whisper: string[] } {
  const { whisper, blind } = chosenVisibility();
  if (!game.user.isGM || blind || isSelfMode()) return { author: game.user.id, whisper };
  const players = whisper.length ? ownPlayerIds(survivor) : [];
  return { author: authorFor(survivor), whisper: [...new Set([...whisper, ...players])] };
}

export function actionAudience(survivor: Survivor, { audience }: ActionEntry): Audience {
  if (!audience.includes(OWN_PLAYERS) && !audience.includes(GMS_ONLY)) return audience;
  const players = audience.includes(OWN_PLAYERS) ? ownPlayerIds(survivor) : [];
  return [...gmIds(), ...players];
}
