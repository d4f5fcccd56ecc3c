import { openSheet } from "../../foundry/applications/open-sheet.ts";
import { unsortedActorsOf } from "../../foundry/data/documents.ts";
import { playedAt } from "../../story/models/story.ts";
import type { Journey } from "../models/journey.ts";
import { journeyInPlay, nextJourney } from "../models/runs.ts";
import { openOverview } from "./overview.ts";

/** With no journey in play, a GM has the overview. A player is shown the next journey, or else the last. */
export function journeyToShow(): Journey | undefined {
  if (game.user.isGM) return journeyInPlay();
  const lastPlayedFirst = unsortedActorsOf("journey").sort((a, b) => playedAt(b) - playedAt(a));
  return [nextJourney(), ...lastPlayedFirst].find((journey) => journey?.visible);
}

export function openJourneyOrOverview(): Promise<void> {
  const journey = journeyToShow();
  return journey ? openSheet(journey) : openOverview();
}
