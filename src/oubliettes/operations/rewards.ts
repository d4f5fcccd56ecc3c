import { hasItem, hasValue, saveAndAnnounce } from "../../foundry/chat/announcements.ts";
import { noticeMessage, noticeText } from "../../foundry/chat/post.ts";
import { idOf, itemById, versionOf } from "../../foundry/data/documents.ts";
import { requireGM, requirePlayable } from "../../foundry/data/permissions.ts";
import { createItem, deleteDocument, type NewItem } from "../../foundry/data/writes.ts";
import { deleteKeys } from "../../foundry/generations.ts";
import { requiredLine } from "../../rules/input.ts";
import { derivedId } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Delver } from "../models/delver.ts";
import { completeLog, isBigWin } from "../models/scene-log.ts";
import { hasOutcome } from "../models/scene-state.ts";
import type { StoryScene } from "../models/scene.ts";
import { delversOf } from "../models/world.ts";
import { keepIfStillDue } from "./aftermath.ts";
import { writeLog } from "./log.ts";
import { enqueueStory, tryWrite } from "./queue.ts";

/** Gives a delver a reward from a BIG win. Their owner can do so too, by dropping it on their sheet. */
export function grantReward(scene: StoryScene, delver: Delver, bonus: NewItem): Promise<void> {
  return enqueueStory(async () => {
    requirePlayable(delver);
    if (!isBigWin(scene)) refuse("noReward");
    const { run, outcomeId } = scene.system;
    const name = requiredLine(bonus.name);
    let _id = derivedId(run, idOf(delver), name);
    // An import can bring back a reward that was taken back. It has this id, but belongs to no scene.
    while (itemById(delver, "bonus", _id)?.system.run === "") _id = derivedId(_id);
    const reward = { ...bonus, _id, name, system: { ...bonus.system, run, takenAs: { who: delver.name, name } } };
    const grant = async (): Promise<boolean> =>
      (await createItem(delver, reward)) && keepIfStillDue(delver, _id, () => hasOutcome(scene, outcomeId));
    const notice = noticeText("reward", { name: delver.name, reward: name });
    await saveAndAnnounce(grant, hasItem(delver, _id), noticeMessage("oubliettes", notice, [_id, ...versionOf(scene)]));
    if (game.user.isGM) await tryWrite(() => writeLog(scene));
  });
}

export function takeBackReward(scene: StoryScene, id: string): Promise<void> {
  return enqueueStory(async () => {
    requireGM();
    const line = completeLog(scene).rewards[id];
    if (!line) return;
    const reward = delversOf(scene)
      .flatMap(({ system }) => system.rewardsFrom(scene.system.run))
      .find((item) => item.id === id);
    // The item is deleted first, or another GM could copy it back into the log. Its button stays until both are gone.
    const takeBack = async (): Promise<void> => {
      if (reward) await deleteDocument(reward);
      if (id in scene.system.log.rewards) await scene.system.save({ log: { rewards: deleteKeys([id]) } });
    };
    const holder = id in scene.system.log.rewards ? null : reward?.actor;
    await saveAndAnnounce(
      takeBack,
      holder ? hasItem(holder, id, false) : hasValue(scene, `log.rewards.${id}`, null),
      noticeMessage("oubliettes", noticeText("rewardBack", { name: line.who, reward: line.name }), [
        id,
        reward?._stats.createdTime,
      ]),
    );
  });
}
