// The GM's corrections to an open scene. Each names the state that is wanted, so repeating it changes nothing.
import { noticeMessage, noticeText, postOnce, type NoticeText } from "../../foundry/chat/post.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { deleteKeys } from "../../foundry/generations.ts";
import { wholeNumber } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { campaignOf } from "../models/campaign.ts";
import { delverById } from "../models/delver.ts";
import { sceneState } from "../models/scene-state.ts";
import { SceneModel, type StoryScene } from "../models/scene.ts";
import { isCounted, MAX_ALLOWANCE, MAX_PARTY } from "../rules/tally.ts";
import { syncAllScars } from "./scars.ts";

interface Correction {
  changes: Parameters<SceneModel["save"]>[0];
  notice: NoticeText;
}

export type ActionCorrection = "succeed" | "fail" | "void" | "count" | "reveal";

/** Saves the correction that `plan` gives, and reports it in chat. `plan` gives null if nothing needs to change. */
function correct(scene: StoryScene, subject: string, plan: () => Correction | null): Promise<void> {
  return enqueue(campaignOf(scene)?.uuid ?? "", async () => {
    requireGM();
    if (scene.system.ended) refuse("sceneEnded");
    const correction = plan();
    if (!correction) return;
    // Two GMs who make the same correction at once start from the same version of the scene, and so leave one line.
    const event = [scene.uuid, scene._stats.modifiedTime, subject];
    await scene.system.save(correction.changes);
    await Promise.all([syncAllScars(scene), postOnce(noticeMessage("oubliettes", correction.notice, event))]);
  });
}

export async function correctAction(scene: StoryScene, id: string, how: ActionCorrection): Promise<void> {
  await correct(scene, id, () => {
    const action = sceneState(scene).actions.find((other) => other.id === id) ?? refuse("noSuchAction");
    const name = delverById(action.delver)?.name ?? scene.system.cast[action.delver] ?? "";
    const notice = noticeText(how, { name });
    const isHidden = action.audience.length > 0;
    if (how === "reveal") return isHidden ? { changes: { revealed: { [id]: true } }, notice } : null;
    if (how === "count") return isCounted(action) ? null : { changes: { counted: { [id]: true } }, notice };
    if (how === "void") return action.countStatus === "void" ? null : { changes: { counted: { [id]: false } }, notice };
    if (action.success === (how === "succeed")) return null;
    // Saying which way a hidden action was flipped would give its result away.
    return {
      changes: { flipped: { [id]: !action.flipped } },
      notice: isHidden ? noticeText("flip", { name }) : notice,
    };
  });
  if (how === "reveal") await revealMessage(id);
}

export async function revealMessage(id: string): Promise<void> {
  await game.messages.get(id)?.update({ whisper: [], blind: false });
}

export function setInScene(scene: StoryScene, id: string, isIn: boolean): Promise<void> {
  return correct(scene, id, () => {
    const { cast } = scene.system;
    if (id in cast === isIn) return null;
    const name = delverById(id)?.name ?? cast[id] ?? "";
    if (!isIn) return { changes: { cast: deleteKeys([id]) }, notice: noticeText("leaves", { name }) };
    if (sceneState(scene).party.length >= MAX_PARTY) refuse("tooManyDelvers", { limit: MAX_PARTY });
    return { changes: { cast: { [id]: name } }, notice: noticeText("joins", { name }) };
  });
}

export function setAllowance(scene: StoryScene, actions: number): Promise<void> {
  return correct(scene, String(actions), () => {
    const allowance = wholeNumber(actions, 1, MAX_ALLOWANCE);
    if (allowance === scene.system.allowance) return null;
    return { changes: { allowance }, notice: noticeText("allowance", { allowance }) };
  });
}
