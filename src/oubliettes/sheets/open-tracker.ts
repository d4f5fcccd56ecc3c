import { openSheet } from "../../foundry/applications/open-sheet.ts";
import { findOrCreateCampaign } from "../operations/preparation.ts";

export const openTracker = async (): Promise<void> => openSheet(await findOrCreateCampaign());
