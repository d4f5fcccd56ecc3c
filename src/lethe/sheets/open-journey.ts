import { openSheet } from "../../foundry/applications/open-sheet.ts";
import { journeyToShow } from "../models/current.ts";
import { openOverview } from "./overview.ts";

export function openJourneyOrOverview(): Promise<void> {
  const journey = journeyToShow();
  return journey ? openSheet(journey) : openOverview();
}
