// The GM's steps on the bar.
import { itemById } from "../../foundry/data/documents.ts";
import { openStoryPage } from "../../story/sheets/story-sheet.ts";
import type { Campaign } from "../models/campaign.ts";
import { presentDelvers } from "../models/party.ts";
import { seat } from "../operations/party.ts";
import { findOrCreateCampaign } from "../operations/preparation.ts";
import { openScene, startScene } from "../operations/scenes.ts";
import { partyOnBar } from "../views/bar-view.ts";
import { confirmAndEnd, confirmMovingOn } from "./scene-actions.ts";

export const showScenePage = async (): Promise<void> => openStoryPage(await findOrCreateCampaign(), "scene");

/** Starts a prepared scene or, without an id, a casual one. */
export async function startFromBar(campaign: Campaign, id?: string): Promise<void> {
  if (!(await confirmMovingOn(campaign))) return;
  // With no seats and no player connected, the scene would be empty although the bar shows a party.
  if (!presentDelvers(campaign).length) for (const delver of partyOnBar(campaign)) await seat(campaign, delver);
  const scene = itemById(campaign, "scene", id ?? "");
  if (scene) await openScene(campaign, scene);
  else if (!id) await startScene({}, campaign);
}

export async function endFromBar(campaign: Campaign, id: string): Promise<void> {
  const scene = itemById(campaign, "scene", id);
  if (scene) await confirmAndEnd(scene);
}
