import { idAndName } from "../../foundry/data/documents.ts";
import type { Named } from "../../rules/input.ts";
import { withIds } from "../../rules/records.ts";
import { inSeatingOrder } from "../../story/models/party.ts";
import { canManage } from "../../story/models/story.ts";
import type { Campaign } from "../models/campaign.ts";
import type { Delver } from "../models/delver.ts";
import type { LogLine } from "../models/fields.ts";
import { BONUS_KINDS, type BonusKind } from "../models/items.ts";
import { completeLog } from "../models/scene-log.ts";
import type { StoryScene } from "../models/scene.ts";
import { isLatestScene } from "../models/world.ts";
import type { RewardSelection } from "./delver-row-view.ts";

export interface RewardPanelView {
  canGrant: boolean;
  /** The name of the BIG win, if play has moved on since. */
  earlierScene: string;
  /** The name of the reward that the GM has prepared, until it is given. It is blank for players. */
  prepared: string;
  granted: (LogLine & { id: string })[];
  recipients: (Named & { isSelected: boolean })[];
  kinds: { kind: BonusKind; isSelected: boolean }[];
  grantsDie: boolean;
}

/** Gives who can get a scene's reward. Those who were in the scene come first. */
export function rewardRecipients(campaign: Campaign, scene: StoryScene): Delver[] {
  const inScene = inSeatingOrder(
    "delver",
    campaign.system.party,
    scene.system.log.party.map(({ id }) => id),
  );
  return [...new Set([...inScene, ...campaign.system.characters])];
}

export function rewardPanelView(campaign: Campaign, scene: StoryScene, selection: RewardSelection): RewardPanelView {
  const granted = withIds(completeLog(scene).rewards).sort((a, b) => (a.id < b.id ? -1 : 1));
  const { name: prepared } = scene.system.reward;
  return {
    prepared: game.user.isGM && !granted.some(({ name }) => name === prepared) ? prepared : "",
    canGrant: canManage(campaign),
    earlierScene: isLatestScene(scene) ? "" : scene.name,
    granted,
    recipients: rewardRecipients(campaign, scene).map((delver) => ({
      ...idAndName(delver),
      isSelected: delver.id === selection.delverId,
    })),
    kinds: BONUS_KINDS.map((kind) => ({ kind, isSelected: kind === selection.kind })),
    grantsDie: selection.grantsDie,
  };
}
