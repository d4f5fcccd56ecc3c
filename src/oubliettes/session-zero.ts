import { isActor } from "../foundry/data/documents.ts";
import type { SessionZeroGame } from "../story/stage-game.ts";
import { slotItems, SLOTS } from "./operations/creation.ts";
import { seat, unseat } from "./operations/party.ts";

export const sessionZero: SessionZeroGame = {
  traitLines: SLOTS,
  traitItems: slotItems,
  async seat(campaign: unknown, delver, formerId) {
    if (!isActor(campaign, "campaign")) return;
    const { openScene, party } = campaign.system;
    await seat(campaign, delver, openScene);
    // Both would count toward every scene. In the middle of one, it is for the GM to say who leaves.
    if (formerId in party && !openScene) await unseat(campaign, formerId);
  },
};
