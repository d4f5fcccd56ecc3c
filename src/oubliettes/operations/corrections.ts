// The GM's changes to an open scene. Each names the state wanted, so a repeat changes nothing, and leaves a line.
import { without } from "../../foundry/generations.ts";
import { notice } from "../../foundry/post.ts";
import { requireGM } from "../../foundry/refusals.ts";
import { inTurn } from "../../foundry/writes.ts";
import { wholeNumber } from "../../rules/input.ts";
import { refuse, type Wording } from "../../rules/refusal.ts";
import { campaignOf, delverById } from "../models/campaign.ts";
import { playOf } from "../models/play.ts";
import type { SceneModel, StoryScene } from "../models/scene.ts";
import { isCounted, MAX_ALLOWANCE, MAX_PARTY } from "../rules/tally.ts";
import { settleAllScars } from "./scars.ts";

interface Correction {
  changes: Parameters<SceneModel["save"]>[0];
  line: string;
  wording: Wording;
}

export const ACTION_CORRECTIONS = ["succeed", "fail", "void", "count", "reveal"] as const;

function correct(scene: StoryScene, subject: string, plan: () => Correction | false): Promise<void> {
  return inTurn(campaignOf(scene)?.uuid ?? "", async () => {
    requireGM();
    if (scene.system.ended) refuse("sceneEnded");
    const correction = plan();
    if (!correction) return;
    // Two GMs making the same correction start from the same version of the scene.
    const cause = [scene.uuid, scene._stats.modifiedTime, subject];
    await scene.system.save(correction.changes);
    await Promise.all([settleAllScars(scene), notice("oubliettes", correction.line, correction.wording, cause)]);
  });
}

export async function correctAction(
  scene: StoryScene,
  id: string,
  how: (typeof ACTION_CORRECTIONS)[number],
): Promise<void> {
  await correct(scene, id, () => {
    const action = playOf(scene).actions.find((other) => other.id === id) ?? refuse("noSuchAction");
    const wording = { name: delverById(action.delver)?.name ?? scene.system.cast[action.delver] ?? "" };
    const isHidden = action.audience.length > 0;
    if (how === "reveal") return isHidden && { changes: { revealed: { [id]: true } }, line: how, wording };
    if (how === "void" || how === "count") {
      const counted = how === "count";
      const isSo = counted ? isCounted(action) : action.standing === "void";
      return !isSo && { changes: { counted: { [id]: counted } }, line: how, wording };
    }
    const changes = { flipped: { [id]: !action.flipped } };
    return action.success !== (how === "succeed") && { changes, line: isHidden ? "flip" : how, wording };
  });
  if (how === "reveal") await game.messages.get(id)?.update({ whisper: [], blind: false });
}

export function setInScene(scene: StoryScene, id: string, isIn: boolean): Promise<void> {
  return correct(scene, id, () => {
    const { cast } = scene.system;
    if (id in cast === isIn) return false;
    const name = delverById(id)?.name ?? cast[id] ?? "";
    if (isIn && playOf(scene).party.length >= MAX_PARTY) refuse("tooManyDelvers", { limit: MAX_PARTY });
    return {
      changes: { cast: isIn ? { [id]: name } : without([id]) },
      line: isIn ? "joins" : "leaves",
      wording: { name },
    };
  });
}

export function setAllowance(scene: StoryScene, actions: number): Promise<void> {
  return correct(scene, String(actions), () => {
    const allowance = wholeNumber(actions, 1, MAX_ALLOWANCE);
    return (
      allowance !== scene.system.allowance && { changes: { allowance }, line: "allowance", wording: { allowance } }
    );
  });
}
