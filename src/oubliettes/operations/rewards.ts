import { without } from "../../foundry/generations.ts";
import { actorsOf, idOf } from "../../foundry/model.ts";
import { notice } from "../../foundry/post.ts";
import { requireGM } from "../../foundry/refusals.ts";
import { addItem, inTurn, remove, type NewItem } from "../../foundry/writes.ts";
import { requiredLine } from "../../rules/input.ts";
import { derivedId } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Delver } from "../models/delver.ts";
import { playOf } from "../models/play.ts";
import type { StoryScene } from "../models/scene.ts";

const isBigWin = (scene: StoryScene): boolean => scene.system.ended > 0 && playOf(scene).result?.outcome === "bigWin";

export function grantReward(scene: StoryScene, delver: Delver, bonus: NewItem): Promise<void> {
  return inTurn(scene.parent?.uuid ?? "", async () => {
    requireGM();
    if (!isBigWin(scene)) refuse("noReward");
    const { run, ending } = scene.system;
    const name = requiredLine(bonus.name);
    const _id = derivedId(run, idOf(delver), name);
    await addItem(delver, { ...bonus, _id, name, system: { ...bonus.system, run } });
    const reward = delver.items.get(_id);
    // Another GM may have reopened the scene meanwhile.
    if (reward && ending !== scene.system.ending) return remove(reward);
    await scene.system.save({ rewards: { [_id]: { who: delver.name, name } } });
    await notice("oubliettes", "reward", { name: delver.name, reward: name }, [_id, reward?._stats.createdTime]);
  });
}

export async function takeBackReward(scene: StoryScene, id: string): Promise<void> {
  requireGM();
  for (const delver of actorsOf("delver")) {
    const reward = delver.items.get(id);
    if (!reward) continue;
    await remove(reward);
    await notice("oubliettes", "rewardBack", { name: delver.name, reward: reward.name }, [
      id,
      reward._stats.createdTime,
    ]);
  }
  await scene.system.save({ rewards: without([id]) });
}
