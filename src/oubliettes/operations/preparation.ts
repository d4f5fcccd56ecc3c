import { actorsOf, idOf, isActor, isItem } from "../../foundry/model.ts";
import { requireGM } from "../../foundry/refusals.ts";
import { t } from "../../foundry/words.ts";
import { addItem, inTurn } from "../../foundry/writes.ts";
import { requiredLine } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { activeCampaign, type Campaign } from "../models/campaign.ts";
import type { StoryScene } from "../models/scene.ts";
import { moved } from "../rules/campaign.ts";

/** The campaign in play or, before any scene has opened, the one most likely to be. */
function likelyCampaign(): Campaign | undefined {
  const all = actorsOf("campaign").filter((campaign) => campaign.testUserPermission(game.user, "OBSERVER"));
  const active = activeCampaign();
  const hasScenes = (campaign: Campaign): boolean => campaign.items.size > 0;
  return active ?? all.find(hasScenes) ?? all[0];
}

export function campaignOrNew(): Promise<Campaign> {
  return inTurn("campaign", async () => {
    const found = likelyCampaign();
    if (found) return found;
    if (!game.user.isGM) refuse("noCampaign");
    const made = await Actor.create({ type: "campaign", name: t("Campaign.untitled") });
    return isActor(made, "campaign") ? made : refuse("notSaved");
  });
}

/** Adds a scene to the end of the plan: a blank one by name, or a copy that forgets how the original was played. */
export function prepareScene(campaign: Campaign, source: string | StoryScene): Promise<unknown> {
  return inTurn(campaign.uuid, async () => {
    requireGM();
    const sort = (campaign.system.prepared.at(-1)?.sort ?? 0) + 1;
    if (!isItem(source, "scene")) return addItem(campaign, { type: "scene", name: requiredLine(source), sort });
    const { description, notes, opening, dangerous, allowance } = source.system;
    const system = { description, notes, opening, dangerous, allowance };
    return addItem(campaign, { type: "scene", name: source.name, img: source.img, sort, system });
  });
}

export function moveScene(campaign: Campaign, id: string, position: number): Promise<unknown> {
  return inTurn(campaign.uuid, async () => {
    requireGM();
    const order = moved(campaign.system.prepared.map(idOf), id, position);
    return campaign.updateEmbeddedDocuments(
      "Item",
      order.map((_id, sort) => ({ _id, sort })),
    );
  });
}
