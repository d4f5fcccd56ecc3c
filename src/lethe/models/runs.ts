// Finding the journey in play, and the run of a situation in which a survivor acts.
import { findMessages } from "../../foundry/chat/message-index.ts";
import { idOf, unsortedActorsOf } from "../../foundry/data/documents.ts";
import { derivedId } from "../../rules/records.ts";
import { isOffered } from "../../story/models/offered-story.ts";
import type { PlaceInStory } from "../rules/entries.ts";
import { distinctThreats } from "../rules/pool.ts";
import { inPartOf, listThreats, type Threat } from "../rules/threats.ts";
import { archivedLogs } from "./archive.ts";
import type { Journey } from "./journey.ts";
import type { Situation } from "./situation.ts";
import type { Survivor } from "./survivor.ts";

export const allPlayedSituations = (): Situation[] =>
  unsortedActorsOf("journey").flatMap(({ system }) => system.playedSituations);

/** Gives the journey with an open situation, or else the one that was played last. */
export function lastJourney(): Journey | undefined {
  const played = unsortedActorsOf("journey").filter(({ system }) => system.latestSituation?.system.run);
  const isOpen = ({ system }: Journey): number => Number(!!system.openSituation);
  const openingOrder = ({ system }: Journey): number => system.latestSituation?.system.openingOrder ?? 0;
  const [last] = played.sort(
    (a, b) => isOpen(b) - isOpen(a) || openingOrder(b) - openingOrder(a) || (idOf(a) < idOf(b) ? -1 : 1),
  );
  return last;
}

export function journeyInPlay(): Journey | undefined {
  const last = lastJourney();
  return last?.system.ending.isDeclared ? undefined : last;
}

/** Gives the journey in play, or the one that characters have since been made for, or else the newest that is waiting. */
export function nextJourney(): Journey | undefined {
  const createdAt = ({ _stats }: Journey): number => _stats.createdTime ?? 0;
  const waiting = unsortedActorsOf("journey").filter(
    ({ system }) => !system.hasBeenPlayed && !system.ending.isDeclared,
  );
  const going = journeyInPlay();
  if (going?.system.openSituation) return going;
  return (
    waiting.find(isOffered) ??
    going ??
    waiting.sort((a, b) => createdAt(b) - createdAt(a) || (idOf(a) < idOf(b) ? -1 : 1))[0]
  );
}

function journeyOf(survivor: Survivor): Journey | undefined {
  const journey = journeyInPlay();
  return journey?.system.unseated[idOf(survivor)] ? undefined : journey;
}

export function readyThreatsFor(survivor: Survivor): Threat[] {
  const threats = listThreats(journeyOf(survivor)?.system.openSituation?.system.threats ?? {});
  return distinctThreats(threats.map(({ name }) => name)).map((name) => ({
    name,
    inPart: inPartOf([name], threats).join(),
  }));
}

/** Gives the positions of all that has happened in a run, to survivors who exist and to those who no longer do. */
function positionsIn(run: string): number[] {
  const ledgers = unsortedActorsOf("survivor").flatMap(({ system }) => [system, ...system.replacedLedgers]);
  const entries = ledgers.flatMap(({ ledger }) => Object.values(ledger));
  const archived = Object.values(archivedLogs()).flatMap(({ events, attempts }) =>
    Object.values({ ...events, ...attempts }),
  );
  return [...entries, ...archived].flatMap((place) => (place?.run === run ? place.position : []));
}

/** What a survivor does between two situations is told with the earlier one. */
export function nextPlaceInStory(survivor: Survivor): PlaceInStory {
  const situation = journeyOf(survivor)?.system.latestSituation;
  if (!situation) return { run: "", position: 0 };
  const { run, log } = situation.system;
  const positions = [...positionsIn(run), ...Object.values(log).map(({ position }) => position)];
  return { run, position: positions.reduce((last, position) => Math.max(last, position), 0) + 1 };
}

/**
 * Gives a key that no card or ledger has used. Two GMs who ask at once get the same one. A uuid alone would not do,
 * since it recurs when an adventure is deleted and imported again.
 */
export function unusedKey({ uuid }: Journey | Situation): string {
  const isUsed = (key: string): boolean =>
    findMessages(key).length > 0 || findMessages(endCardKey(key)).length > 0 || positionsIn(key).length > 0;
  let count = 0;
  while (isUsed(derivedId(uuid, count))) count++;
  return derivedId(uuid, count);
}

/** The card that starts a situation has its run for a key. This is the key of the card that ends it. */
export const endCardKey = (run: string): string => `${run}-end`;
