import type { SessionZeroGame } from "../story/stage-game.ts";
import { likelyCampaign } from "./models/current.ts";
import { slotItems, SLOTS } from "./operations/creation.ts";
import { seat } from "./operations/party.ts";

export const sessionZero: SessionZeroGame = {
  traitLines: SLOTS,
  traitItems: slotItems,
  async seat(delver) {
    const campaign = likelyCampaign();
    if (campaign && !campaign.system.ending) await seat(campaign, delver, campaign.system.openScene);
  },
};
