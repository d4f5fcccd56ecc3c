import { actorsOf, idOf, isActor, isItem } from "../../foundry/data/documents.ts";
import { requireGM, requirePlayable } from "../../foundry/data/permissions.ts";
import { awaitAnswer, awaitCreated, createItem } from "../../foundry/data/writes.ts";
import { localize } from "../../foundry/i18n.ts";
import { requiredLine } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Campaign } from "../models/campaign.ts";
import type { StoryScene } from "../models/scene.ts";
import { activeCampaign } from "../models/world.ts";
import { moveTo } from "../rules/campaign.ts";
import { enqueueStory } from "./queue.ts";

/** Gives the campaign in play. Before any scene has opened, one with prepared scenes is preferred. */
function likelyCampaign(): Campaign | undefined {
  const all = actorsOf("campaign").filter((campaign) => campaign.testUserPermission(game.user, "OBSERVER"));
  const active = activeCampaign();
  const hasScenes = (campaign: Campaign): boolean => campaign.items.size > 0;
  return active ?? all.find(hasScenes) ?? all[0];
}

export function findOrCreateCampaign(): Promise<Campaign> {
  return enqueueStory(async () => {
    const found = likelyCampaign();
    if (found) return found;
    if (!game.user.isGM) refuse("noCampaign");
    const created = await awaitCreated(Actor.create({ type: "campaign", name: localize("Campaign.untitled") }));
    return isActor(created, "campaign") ? created : refuse("notSaved");
  });
}

/** Adds a scene to the end of the plan. A name gives a blank one, and a scene gives an unplayed copy. */
export function prepareScene(campaign: Campaign, source: string | StoryScene): Promise<unknown> {
  return enqueueStory(async () => {
    requireGM();
    requirePlayable(campaign);
    const sort = (campaign.system.preparedScenes.at(-1)?.sort ?? 0) + 1;
    if (!isItem(source, "scene")) return createItem(campaign, { type: "scene", name: requiredLine(source), sort });
    const { description, notes, opening, dangerous, allowance } = source.system;
    const system = { description, notes, opening, dangerous, allowance };
    return createItem(campaign, { type: "scene", name: source.name, img: source.img, sort, system });
  });
}

export function moveScene(campaign: Campaign, id: string, position: number): Promise<void> {
  return enqueueStory(async () => {
    requireGM();
    const order = moveTo(campaign.system.preparedScenes.map(idOf), id, position);
    await awaitAnswer(
      campaign.updateEmbeddedDocuments(
        "Item",
        order.map((_id, sort) => ({ _id, sort })),
      ),
    );
    // A module can veto the update of any one scene.
    if (order.some((sceneId, sort) => campaign.items.get(sceneId)?.sort !== sort)) refuse("notSaved");
  });
}
