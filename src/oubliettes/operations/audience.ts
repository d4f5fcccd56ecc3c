// Foundry's own menu can reveal or conceal a roll's card. These keep the roll as hidden as its card is.
import { updateDocument } from "../../foundry/data/writes.ts";
import { deleteKeys } from "../../foundry/generations.ts";
import type { Audience } from "../../rules/audience.ts";
import type { Delver } from "../models/delver.ts";
import { sceneByRun } from "../models/world.ts";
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

/** Only public attempts are kept from a casual scene. */
export function forgetCasualAttempt(delver: Delver, id: string): Promise<void> {
  return enqueueStory(async () => {
    if (id in delver.system.casualAttempts) await delver.system.save({ casualAttempts: deleteKeys([id]) });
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
