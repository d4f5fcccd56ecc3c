import { actorsOf, idOf } from "../../foundry/data/documents.ts";
import { playersOf } from "../../foundry/data/permissions.ts";
import { moveTo } from "../../story/rules/order.ts";
import type { Journey } from "../models/journey.ts";
import { partyOf } from "../models/party.ts";
import type { Survivor } from "../models/survivor.ts";
import { manage } from "./queue.ts";

const seatsFor = (ids: readonly string[]): Record<string, number> =>
  Object.fromEntries(ids.map((id, index) => [id, index + 1]));

export function seat(journey: Journey, survivor: Survivor): Promise<void> {
  return manage(journey, () => {
    const id = idOf(survivor);
    const party = seatsFor([...new Set([...partyOf(journey).map(idOf), id])]);
    return journey.system.save({ party, unseated: { [id]: false } });
  });
}

export const unseat = (journey: Journey, id: string): Promise<void> =>
  manage(journey, () => journey.system.save({ unseated: { [id]: true } }));

export const moveSeat = (journey: Journey, id: string, position: number): Promise<void> =>
  manage(journey, () => journey.system.save({ party: seatsFor(moveTo(partyOf(journey).map(idOf), id, position)) }));

/**
 * Gives a seat to those who have joined by acting. An empty party takes the players' survivors or, for somebody who
 * plays alone, all of them. The caller holds the queue.
 */
export async function completeParty(journey: Journey): Promise<void> {
  const free = actorsOf("survivor").filter(
    ({ id, system }) => !journey.system.unseated[id ?? ""] && !system.state.lost,
  );
  const played = free.filter((survivor) => playersOf(survivor).length);
  const ids = ([partyOf(journey), played].find(({ length }) => length) ?? free).map(idOf);
  if (ids.some((id) => !(id in journey.system.party))) await journey.system.save({ party: seatsFor(ids) });
}
