import { noticeMessage, noticeText, postOnce } from "../../foundry/chat/post.ts";
import { actorsOf, idOf } from "../../foundry/data/documents.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { createItem, deleteDocument, type NewItem } from "../../foundry/data/writes.ts";
import { deleteKeys } from "../../foundry/generations.ts";
import { requiredLine } from "../../rules/input.ts";
import { derivedId } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Delver } from "../models/delver.ts";
import { sceneState } from "../models/scene-state.ts";
import type { StoryScene } from "../models/scene.ts";

const isBigWin = (scene: StoryScene): boolean =>
  scene.system.ended > 0 && sceneState(scene).result?.outcome === "bigWin";

export function grantReward(scene: StoryScene, delver: Delver, bonus: NewItem): Promise<void> {
  return enqueue(scene.parent?.uuid ?? "", async () => {
    requireGM();
    if (!isBigWin(scene)) refuse("noReward");
    const { run, outcomeId } = scene.system;
    const name = requiredLine(bonus.name);
    const _id = derivedId(run, idOf(delver), name);
    await createItem(delver, { ...bonus, _id, name, system: { ...bonus.system, run } });
    const reward = delver.items.get(_id);
    // Another GM may have reopened the scene meanwhile.
    if (reward && outcomeId !== scene.system.outcomeId) return deleteDocument(reward);
    await scene.system.save({ rewards: { [_id]: { who: delver.name, name } } });
    const notice = noticeText("reward", { name: delver.name, reward: name });
    await postOnce(noticeMessage("oubliettes", notice, [_id, reward?._stats.createdTime]));
  });
}

export async function takeBackReward(scene: StoryScene, id: string): Promise<void> {
  requireGM();
  for (const delver of actorsOf("delver")) {
    const reward = delver.items.get(id);
    if (!reward) continue;
    await deleteDocument(reward);
    const notice = noticeText("rewardBack", { name: delver.name, reward: reward.name });
    await postOnce(noticeMessage("oubliettes", notice, [id, reward._stats.createdTime]));
  }
  await scene.system.save({ rewards: deleteKeys([id]) });
}
