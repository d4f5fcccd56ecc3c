// Foundry's own menu can reveal or conceal a roll's card. These keep the roll as hidden as its card is.
import { findMessages } from "../../foundry/chat/message-index.ts";
import { isMessage, unsortedActorsOf } from "../../foundry/data/documents.ts";
import { updateDocument } from "../../foundry/data/writes.ts";
import { deleteKeys } from "../../foundry/generations.ts";
import { runAndNotify } from "../../foundry/refusals.ts";
import { audienceOf, type Audience } from "../../rules/audience.ts";
import type { Delver } from "../models/delver.ts";
import { isInLog } from "../models/scene-log.ts";
import type { StoryScene } from "../models/scene.ts";
import { sceneByRun } from "../models/world.ts";
import { RULINGS } from "../rules/tally.ts";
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
    if (!isConcealed && record?.attempt === "") await delver.system.save({ casualAttempts: deleteKeys([id]) });
    if (isConcealed && (record || isInLog(scene, id))) {
      const blank = { run: scene.system.run, who: "", time: 0, attempt: "", success: false };
      await delver.system.save({ casualAttempts: { [id]: blank } });
    }
  });
}

/** Sheds the scars of a success that was rolled in secret while no scene was open. */
export function shedRevealedScars(delver: Delver, scars: readonly string[], rollId: string): Promise<void> {
  return enqueueStory(() => shedScars(delver, scars, rollId));
}

/** Gives a roll's card, or the chat line of an automatic result. The key of that line is its ruling and the action's id. */
export const messageOfAction = (id: string): ChatMessage.Implementation | undefined =>
  game.messages.get(id) ?? RULINGS.flatMap((ruling) => findMessages(`${ruling},${id}`))[0];

/** Keeps an automatic result as hidden as its chat line. */
export function watchRulings(): void {
  Hooks.on("updateChatMessage", (message: unknown, changes: object, _options: unknown, userId: string) => {
    if (userId !== game.user.id || !("whisper" in changes) || !isMessage(message, "notice")) return;
    const [, id = ""] = message.system.key.split(",");
    const delver = unsortedActorsOf("delver").find((actor) => actor.system.actions[id]?.delver === actor.id);
    if (!delver || messageOfAction(id)?.id !== message.id) return;
    void runAndNotify(() => setActionAudience(delver, id, audienceOf(message.whisper.map(String), false, userId)));
  });
}

export async function revealMessage(id: string): Promise<void> {
  const message = messageOfAction(id);
  if (message) await updateDocument(message, { whisper: [], blind: false });
}
