// The GM's corrections to an open scene. Each names the state that is wanted, so repeating it changes nothing.
import { hasValue, saveAndAnnounce } from "../../foundry/chat/announcements.ts";
import { noticeMessage, noticeText, type NoticeText } from "../../foundry/chat/post.ts";
import { versionOf } from "../../foundry/data/documents.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import { updateDocument } from "../../foundry/data/writes.ts";
import { deleteKeys } from "../../foundry/generations.ts";
import { wholeNumber } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { sceneState } from "../models/scene-state.ts";
import type { StoryScene } from "../models/scene.ts";
import { delverById } from "../models/world.ts";
import { isCounted, MAX_ALLOWANCE, MAX_PARTY } from "../rules/tally.ts";
import { revealMessage } from "./audience.ts";
import { enqueueStory } from "./queue.ts";

function requireOpen(scene: StoryScene): void {
  requireGM();
  if (scene.system.status !== "open") refuse("sceneEnded");
}

/** Sets one value of the scene, or deletes it if that is null, and reports it in chat. The caller holds the queue. */
async function correct(
  scene: StoryScene,
  [field, key]: CorrectedPath,
  value: string | number | boolean | null,
  notice: NoticeText,
  others: object = {},
): Promise<void> {
  const change = key === undefined ? value : value === null ? deleteKeys([key]) : { [key]: value };
  await saveAndAnnounce(
    () => updateDocument(scene, { system: { ...others, [field]: change } }),
    hasValue(scene, key ? `${field}.${key}` : field, value),
    noticeMessage("oubliettes", notice, [...versionOf(scene), key ?? value]),
  );
}

type CorrectedPath =
  [field: "flipped" | "counted" | "revealed" | "party" | "left", key: string] | [field: "allowance", key?: undefined];

export type ActionCorrection = "succeed" | "fail" | "void" | "count" | "reveal";

export function correctAction(scene: StoryScene, id: string, how: ActionCorrection): Promise<void> {
  return enqueueStory(async () => {
    requireOpen(scene);
    const { actions } = sceneState(scene);
    const action = actions.find((other) => other.id === id) ?? refuse("noSuchAction");
    const name = delverById(action.delver)?.name ?? scene.system.party[action.delver] ?? "";
    const notice = noticeText(how, { name });
    const isHidden = action.audience.length > 0;
    switch (how) {
      case "reveal":
        if (isHidden) await correct(scene, ["revealed", id], true, notice);
        return revealMessage(id);
      case "count":
        return isCounted(action) ? undefined : correct(scene, ["counted", id], true, notice);
      case "void": {
        const past = actions.filter(({ delver, countStatus }) => delver === action.delver && countStatus === "extra");
        const extra = Object.fromEntries(past.map((other) => [other.id, true]));
        return action.countStatus === "void" ? undefined : correct(scene, ["counted", id], false, notice, { extra });
      }
      default:
        if (action.success === (how === "succeed")) return undefined;
        // Saying which way a hidden action was flipped would give its result away.
        return correct(scene, ["flipped", id], !action.flipped, isHidden ? noticeText("flip", { name }) : notice);
    }
  });
}

/** Takes a delver into or out of an open scene. The caller holds the queue. */
export async function writeInScene(scene: StoryScene, id: string, isIn: boolean): Promise<void> {
  requireOpen(scene);
  const { party } = scene.system;
  const members = sceneState(scene).tallyOptions.party;
  const name = delverById(id)?.name ?? party[id] ?? "";
  const notice = noticeText(isIn ? "joins" : "leaves", { name });
  const left = { left: { [id]: name } };
  if (isIn) {
    if (members.includes(id)) return;
    if (members.length >= MAX_PARTY) refuse("tooManyDelvers", { limit: MAX_PARTY });
    await correct(scene, ["party", id], name, notice);
  } else if (id in party) await correct(scene, ["party", id], null, notice, left);
  else if (members.includes(id)) await correct(scene, ["left", id], name, notice);
  else if (scene.system.admits(id)) await updateDocument(scene, { system: left });
}

export function setAllowance(scene: StoryScene, actions: number): Promise<void> {
  return enqueueStory(async () => {
    requireOpen(scene);
    const allowance = wholeNumber(actions, 1, MAX_ALLOWANCE);
    if (allowance !== scene.system.allowance)
      await correct(scene, ["allowance"], allowance, noticeText("allowance", { allowance }));
  });
}

export const leaveScene = (scene: StoryScene, id: string): Promise<void> =>
  enqueueStory(() => writeInScene(scene, id, false));
