import { isActor } from "../../foundry/data/documents.ts";
import { seat, unseat } from "./party.ts";

export async function seatNewCharacter(
  campaign: unknown,
  delver: Actor.Implementation,
  formerId: string,
): Promise<void> {
  if (!isActor(campaign, "campaign")) return;
  const { openScene, party } = campaign.system;
  await seat(campaign, delver, openScene);
  // Both would count toward every scene. In the middle of one, it is for the GM to say who leaves.
  if (formerId in party && !openScene) await unseat(campaign, formerId);
}
