// Finding the situation in which a survivor acts, and their place in it.
import { idOf, unsortedActorsOf } from "../../foundry/data/documents.ts";
import { lastPlayedStory } from "../../story/models/current.ts";
import type { PlaceInStory } from "../rules/entries.ts";
import { distinctThreats } from "../rules/pool.ts";
import { inPartOf, listThreats, type Threat } from "../rules/threats.ts";
import { archivedLogs } from "./archive.ts";
import type { Journey } from "./journey.ts";
import type { Situation } from "./situation.ts";
import type { Survivor } from "./survivor.ts";

export const allPlayedSituations = (): Situation[] =>
  unsortedActorsOf("journey").flatMap(({ system }) => system.playedSteps);

/** Gives the journey in which what a survivor does now is told. */
function journeyOf(survivor: Survivor): Journey | undefined {
  const journey = lastPlayedStory("journey");
  return journey?.system.hasEnded || journey?.system.unseated[idOf(survivor)] ? undefined : journey;
}

export const situationOf = (survivor: Survivor): Situation | undefined => journeyOf(survivor)?.system.openStep;

export function situationThreats(survivor: Survivor): Threat[] {
  const threats = listThreats(situationOf(survivor)?.system.threats ?? {});
  return distinctThreats(threats.map(({ name }) => name)).map((name) => ({
    name,
    inPart: inPartOf([name], threats).join(),
  }));
}

/** Ready threats are hints for the GM. A player sees one only when the GM has chosen it. */
export const readyThreatsFor = (survivor: Survivor): Threat[] => (game.user.isGM ? situationThreats(survivor) : []);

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
  const situation = journeyOf(survivor)?.system.latestStep;
  if (!situation) return { run: "", position: 0 };
  const { run, log } = situation.system;
  const positions = [...positionsIn(run), ...Object.values(log).map(({ position }) => position)];
  return { run, position: positions.reduce((last, position) => Math.max(last, position), 0) + 1 };
}
