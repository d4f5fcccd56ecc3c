import { isActor } from "../foundry/data/documents.ts";
import type { SessionZeroGame } from "../story/stage-game.ts";
import { requireSurvivor } from "./models/survivor.ts";
import { traitItems } from "./operations/creation.ts";
import { completeParty, seat } from "./operations/party.ts";
import { manage } from "./operations/queue.ts";
import { TRAIT_KINDS } from "./rules/pool.ts";

export const sessionZero: SessionZeroGame = {
  traitLines: TRAIT_KINDS,
  traitItems,
  async seat(journey: unknown, survivor) {
    if (!isActor(journey, "journey")) return;
    // Only an empty party takes the players' survivors by itself, so those who were made earlier are seated first.
    await manage(journey, () => completeParty(journey));
    await seat(journey, requireSurvivor(survivor));
  },
};
