import { isActor } from "../../foundry/data/documents.ts";
import { partyOf } from "../models/party.ts";
import { requireSurvivor } from "../models/survivor.ts";
import { completeParty, seat, unseat } from "./party.ts";
import { manage } from "./queue.ts";

export async function seatNewCharacter(
  journey: unknown,
  survivor: Actor.Implementation,
  formerId: string,
): Promise<void> {
  if (!isActor(journey, "journey")) return;
  // Only an empty party takes the players' survivors by itself, so those who were made earlier are seated first.
  await manage(journey, () => completeParty(journey));
  await seat(journey, requireSurvivor(survivor));
  // One who is lost belongs to the journey's ending. In the middle of a situation, it is for the GM to say who leaves.
  const former = partyOf(journey).find(({ id }) => id === formerId);
  if (former && !former.system.state.lost && !journey.system.openSituation) await unseat(journey, formerId);
}
