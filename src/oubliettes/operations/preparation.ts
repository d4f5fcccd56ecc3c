// Preparing a campaign and its scenes.
import { actorsOf, isItem } from "../../foundry/data/documents.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import { htmlToText } from "../../foundry/rich-text/html.ts";
import { optionalLine, wholeNumber } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { rollIdea } from "../../story/operations/ideas.ts";
import { asGM } from "../../story/operations/queue.ts";
import type { Campaign } from "../models/campaign.ts";
import type { PreparedReward, StoryScene } from "../models/scene.ts";
import { MAX_CAMPAIGN_LENGTH } from "../rules/campaign.ts";

/** Sets one end of the expected length. The other end gives way, so that the two are never crossed. */
export function setLength(campaign: Campaign, end: "min" | "max", scenes: number): Promise<void> {
  return asGM(campaign, async () => {
    const value = wholeNumber(scenes, 1, MAX_CAMPAIGN_LENGTH);
    const { min, max } = campaign.system.length;
    const length =
      end === "min" ? { min: value, max: Math.max(value, max) } : { min: Math.min(value, min), max: value };
    await campaign.system.save({ length });
  });
}

export function showOdds(campaign: Campaign, showsOdds: boolean): Promise<void> {
  return asGM(campaign, async () => {
    await campaign.system.save({ showsOdds });
  });
}

/** Changes the reward that a BIG win in this scene offers. */
export function prepareReward(scene: StoryScene, changes: Partial<PreparedReward>): Promise<void> {
  return asGM(scene, async () => {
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
