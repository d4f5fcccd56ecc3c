import { findMessages } from "../../foundry/chat/message-index.ts";
import { cardMessage, postOnce } from "../../foundry/chat/post.ts";
import { playersOf, requireGM } from "../../foundry/data/permissions.ts";
import { deleteDocument } from "../../foundry/data/writes.ts";
import { chosenVisibility } from "../../foundry/generations.ts";
import { optionalLine } from "../../rules/input.ts";
import { derivedId } from "../../rules/records.ts";
import { callsKey, openCall } from "../models/calls.ts";
import type { Delver } from "../models/delver.ts";
import type { StoryScene } from "../models/scene.ts";
import { requireOpen } from "./corrections.ts";
import { enqueueStory } from "./queue.ts";

/** Asks a delver's player for a trial. `attempt` says what for, and may be blank. */
export function callOn(scene: StoryScene, delver: Delver, text: string): Promise<void> {
  return enqueueStory(async () => {
    requireOpen(scene);
    const attempt = optionalLine(text);
    if (openCall(delver)?.system.attempt === attempt) return;
    const { run } = scene.system;
    // Two GMs who make the same call at once post the same card.
    const key = derivedId(run, delver.uuid, attempt, findMessages(callsKey(delver.uuid)).at(-1)?.id ?? "");
    const card = { key, run, scene: scene.uuid, delver: delver.uuid, name: delver.name, attempt };
    // In a private mode the call is whispered, to the delver's players too.
    const { whisper: chosen } = chosenVisibility();
    const whisper = chosen.length ? [...new Set([...chosen, ...playersOf(delver).map(({ id }) => id)])] : [];
    await postOnce(cardMessage("call", card, { whisper }));
  });
}

export function withdrawCall(delver: Delver): Promise<void> {
  return enqueueStory(async () => {
    requireGM();
    // An earlier call that it replaced would be open again.
    for (let call = openCall(delver); call; call = openCall(delver)) await deleteDocument(call);
  });
}
