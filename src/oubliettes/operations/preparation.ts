// Preparing a campaign and its scenes.
import { actorsOf, isActor, isItem } from "../../foundry/data/documents.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import { awaitCreated, type NewItem } from "../../foundry/data/writes.ts";
import { localize } from "../../foundry/i18n.ts";
import { htmlToText } from "../../foundry/rich-text/html.ts";
import { optionalLine, requiredLine, wholeNumber } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { rollIdea } from "../../story/operations/ideas.ts";
import { prepareStep } from "../../story/operations/plan.ts";
import type { Campaign } from "../models/campaign.ts";
import type { PreparedReward, StoryScene } from "../models/scene.ts";
import { likelyCampaign } from "../models/current.ts";
import { MAX_CAMPAIGN_LENGTH } from "../rules/campaign.ts";
import { enqueueStory } from "./queue.ts";

export function findOrCreateCampaign(): Promise<Campaign> {
  return enqueueStory(async () => {
    const found = likelyCampaign();
    if (found) return found;
    if (!game.user.isGM) refuse("noCampaign");
    const created = await awaitCreated(Actor.create({ type: "campaign", name: localize("Campaign.untitled") }));
    return isActor(created, "campaign") ? created : refuse("notSaved");
  });
}

/** Sets one end of the expected length. The other end gives way, so that the two are never crossed. */
export function setLength(campaign: Campaign, end: "min" | "max", scenes: number): Promise<void> {
  return enqueueStory(async () => {
    requireGM();
    const value = wholeNumber(scenes, 1, MAX_CAMPAIGN_LENGTH);
    const { min, max } = campaign.system.length;
    const length =
      end === "min" ? { min: value, max: Math.max(value, max) } : { min: Math.min(value, min), max: value };
    await campaign.system.save({ length });
  });
}

export function showOdds(campaign: Campaign, showsOdds: boolean): Promise<void> {
  return enqueueStory(async () => {
    requireGM();
    await campaign.system.save({ showsOdds });
  });
}

/** Copies a scene's preparation, and nothing of its play. */
function unplayedCopy({ name, img, system }: StoryScene): NewItem {
  const { description, notes, backdrop, people, opening, asPlanned, outcomes, reward } = system;
  const preparation = { description, notes, backdrop, people, opening, ...asPlanned, outcomes, reward };
  return { type: "scene", name, img, system: foundry.utils.deepClone(preparation) };
}

/** Adds a scene to the end of the plan. A name gives a blank one, and a scene gives an unplayed copy. */
export async function prepareScene(campaign: Campaign, source: string | StoryScene): Promise<void> {
  await prepareStep(
    campaign,
    isItem(source, "scene") ? unplayedCopy(source) : { type: "scene", name: requiredLine(source) },
  );
}

export async function rollScene(campaign: Campaign, { isNext = false } = {}): Promise<void> {
  requireGM();
  const { name, html, document } = await rollIdea(
    "oubliettes",
    "scene",
    campaign.items.map((item) => item.name),
  );
  const scene: NewItem = isItem(document, "scene")
    ? unplayedCopy(document)
    : { type: "scene", name, system: { description: html } };
  await prepareStep(campaign, scene, { isNext });
}

/** Changes the reward that a BIG win in this scene offers. */
export function prepareReward(scene: StoryScene, changes: Partial<PreparedReward>): Promise<void> {
  return enqueueStory(async () => {
    requireGM();
    await scene.system.save({ reward: changes });
  });
}

/** A reward that is given another name loses its picture. One that is left with none loses its description too. */
export async function nameReward(scene: StoryScene, text: string): Promise<void> {
  const name = optionalLine(text);
  if (name !== scene.system.reward.name)
    await prepareReward(scene, { name, img: "", ...(!name && { description: "" }) });
}

export async function prepareRewardLike(scene: StoryScene, bonus: unknown): Promise<void> {
  if (!isItem(bonus, "bonus")) return refuse("notReward");
  const { description, kind, grantsDie } = bonus.system;
  await prepareReward(scene, { name: bonus.name, img: bonus.img ?? "", description, kind, grantsDie });
}

export async function rollReward(scene: StoryScene): Promise<void> {
  requireGM();
  const held = actorsOf("delver").flatMap(({ items }) => items.map((item) => item.name));
  const { name, html, document } = await rollIdea("oubliettes", "reward", [scene.system.reward.name, ...held]);
  if (isItem(document, "bonus")) return prepareRewardLike(scene, document);
  await prepareReward(scene, { name, img: "", description: htmlToText(html), kind: "possession", grantsDie: true });
}
