import type { SessionZeroGame } from "../story/stage-game.ts";
import { nextJourney } from "./models/runs.ts";
import { requireSurvivor } from "./models/survivor.ts";
import { traitItems } from "./operations/creation.ts";
import { seat } from "./operations/party.ts";
import { TRAIT_KINDS } from "./rules/pool.ts";

export const sessionZero: SessionZeroGame = {
  traitLines: TRAIT_KINDS,
  traitItems,
  async seat(survivor) {
    const journey = nextJourney();
    if (journey) await seat(journey, requireSurvivor(survivor));
  },
};
