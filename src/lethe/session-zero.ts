import { isActor } from "../foundry/data/documents.ts";
import type { SessionZeroGame } from "../story/stage-game.ts";
import { partyOf } from "./models/party.ts";
import { requireSurvivor } from "./models/survivor.ts";
import { traitItems } from "./operations/creation.ts";
import { completeParty, seat, unseat } from "./operations/party.ts";
import { manage } from "./operations/queue.ts";
import { TRAIT_KINDS } from "./rules/pool.ts";

export const sessionZero: SessionZeroGame = {
  traitLines: TRAIT_KINDS,
  traitItems,
  async seat(journey: unknown, survivor, formerId) {
    if (!isActor(journey, "journey")) return;
    // Only an empty party takes the players' survivors by itself, so those who were made earlier are seated first.
    await manage(journey, () => completeParty(journey));
    await seat(journey, requireSurvivor(survivor));
    // One who is lost belongs to the journey's ending. In the middle of a situation, it is for the GM to say who leaves.
    const former = partyOf(journey).find(({ id }) => id === formerId);
    if (former && !former.system.state.lost && !journey.system.openSituation) await unseat(journey, formerId);
  },
};
