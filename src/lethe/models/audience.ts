// Who sees a survivor's actions.
import { playersOf } from "../../foundry/data/permissions.ts";
import { chosenVisibility } from "../../foundry/generations.ts";
import { maySee, type Audience } from "../../rules/audience.ts";
import { OWN_PLAYERS } from "../rules/copying.ts";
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
export const authorFor = (survivor: Survivor): string => (game.user.isGM && ownPlayerIds(survivor)[0]) || game.user.id;

export const isRollingPrivately = (): boolean => chosenVisibility().whisper.length > 0;

/** To whom this user's next roll is whispered. What a GM rolls privately is for the survivor's players too. */
export function rollRecipients(survivor: Survivor): string[] {
  const { whisper } = chosenVisibility();
  return whisper.length && game.user.isGM ? [...new Set([...whisper, ...ownPlayerIds(survivor)])] : whisper;
}

export function actionAudience(survivor: Survivor, { audience }: ActionEntry): Audience {
  if (!audience.includes(OWN_PLAYERS)) return audience;
  return [...game.users.filter(({ isGM }) => isGM).map(({ id }) => id), ...ownPlayerIds(survivor)];
}

export const maySeeAction = (survivor: Survivor, action: ActionEntry): boolean =>
  maySee(actionAudience(survivor, action), game.user);

/** What a private push has cost is known only to those who saw it, or who can read the sheet. */
export function isKnownToBeLost(survivor: Survivor): boolean {
  const { lost, forgotten } = survivor.system.state;
  if (!lost) return false;
  const sawEveryPush = [...forgotten.values()].every(({ push }) => !push || maySeeAction(survivor, push));
  return sawEveryPush || survivor.testUserPermission(game.user, "OBSERVER");
}
