// Foundry's own menu can reveal or conceal a roll's card. These keep the roll as hidden as its card is.
import { updateDocument } from "../../foundry/data/writes.ts";
import { deleteKeys } from "../../foundry/generations.ts";
import type { Audience } from "../../rules/audience.ts";
import type { Delver } from "../models/delver.ts";
import { isInLog } from "../models/scene-log.ts";
import type { StoryScene } from "../models/scene.ts";
import { sceneByRun } from "../models/world.ts";
import { UNTOLD } from "../rules/tally.ts";
import { enqueueStory } from "./queue.ts";
import { shedScars } from "./wounds.ts";

export function setActionAudience(delver: Delver, id: string, audience: Audience): Promise<void> {
  return enqueueStory(async () => {
    const { run = "" } = delver.system.actions[id] ?? {};
    // The GM's own Reveal has settled it for good.
    if (run && !sceneByRun(run)?.system.revealed[id])
      await delver.system.save({ actions: { [id]: { audience: [...audience] } } });
  });
}

/**
 * A player cannot write a scene's log. So they take an attempt back with a blank one on their delver, which outlives the
 * card. Revealing the card removes that.
 */
export function setAttemptConcealed(
  delver: Delver,
  scene: StoryScene,
  id: string,
  isConcealed: boolean,
): Promise<void> {
  return enqueueStory(async () => {
    const record = delver.system.casualAttempts[id];
    if (!isConcealed && record?.who === "") await delver.system.save({ casualAttempts: deleteKeys([id]) });
    if (isConcealed && (record || isInLog(scene, id))) {
      const blank = { run: scene.system.run, who: "", time: 0, ...UNTOLD, success: false, callId: "" };
      await delver.system.save({ casualAttempts: { [id]: blank } });
    }
  });
}

/** Sheds the scars of a success that was rolled in secret while no scene was open. */
export function shedRevealedScars(delver: Delver, scars: readonly string[], rollId: string): Promise<void> {
  return enqueueStory(() => shedScars(delver, scars, rollId));
}

export async function revealMessage(id: string): Promise<void> {
  const message = game.messages.get(id);
  if (message) await updateDocument(message, { whisper: [], blind: false });
}
