// Works out who would be in a scene that starts now.
import { actorsOf, idOf } from "../../foundry/data/documents.ts";
import type { Campaign } from "./campaign.ts";
import type { Delver } from "./delver.ts";
import { seatedDelvers } from "./world.ts";

/** Gives the delvers that join the party with a connected player who has none in it, unless the GM has removed them. */
function newcomersOf(user: User.Stored, campaign: Campaign): Delver[] {
  const isTheirs = (delver: Delver): boolean =>
    user.character === delver || delver.ownership[user.id] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
  const own = actorsOf("delver").filter((delver) => isTheirs(delver) && delver.testUserPermission(user, "OWNER"));
  if (own.some((delver) => idOf(delver) in campaign.system.party)) return [];
  const allowed = own.filter((delver) => !campaign.system.unseated[idOf(delver)]);
  const assigned = allowed.filter((delver) => user.character === delver);
  return assigned.length ? assigned : allowed;
}

/**
 * Gives the delvers for a new scene. A seated delver sits out only if all who can play it are away. If no player of the
 * party is connected, the GM is playing alone, and everyone is in.
 */
export function presentDelvers(campaign: Campaign): Delver[] {
  const party = seatedDelvers(campaign);
  const players = game.users.filter((user) => !user.isGM);
  const connected = players.filter(({ active }) => active);
  const isPlayedBy = (users: User.Stored[], delver: Delver): boolean =>
    users.some((user) => delver.testUserPermission(user, "OWNER"));
  const newcomers = connected.flatMap((user) => newcomersOf(user, campaign));
  if (!newcomers.length && !party.some((delver) => isPlayedBy(connected, delver))) return party;
  return [...party.filter((delver) => isPlayedBy(connected, delver) || !isPlayedBy(players, delver)), ...newcomers];
}
