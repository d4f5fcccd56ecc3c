// A player says what their delver does, and the GM can answer with a call for a trial.
import { cardMessage, createMessage } from "../../foundry/chat/post.ts";
import { gmIds, requireGM, requirePlayable } from "../../foundry/data/permissions.ts";
import { deleteDocument, updateDocument } from "../../foundry/data/writes.ts";
import { chosenVisibility } from "../../foundry/generations.ts";
import { requiredLine } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { type Call, openCall, runForCalls } from "../models/calls.ts";
import type { Delver } from "../models/delver.ts";
import { preparedTrial, prepareTrial } from "../models/prepared-trial.ts";
import { latestScene } from "../models/world.ts";
import { enqueueStory } from "./queue.ts";

export function say(delver: Delver, text: string): Promise<void> {
  return enqueueStory(async () => {
    requirePlayable(delver);
    const attempt = requiredLine(text);
    // In any private mode it is whispered to the GMs, since one of them must answer.
    const whisper = chosenVisibility().whisper.length ? gmIds() : [];
    const scene = latestScene()?.uuid ?? "";
    const { uuid, name } = delver;
    const card = { run: runForCalls(), scene, delver: uuid, name, attempt, awaitsGM: true, traitId: "" };
    if (openCall(delver)?.system.attempt !== attempt)
      await createMessage(cardMessage("call", card, { actor: delver, whisper }));
    const prepared = preparedTrial(delver);
    if (prepared.attempt === text) prepareTrial(delver, { attempt: "", serial: prepared.serial + 1 });
  });
}

/** The player may have said something else since the GM clicked. */
export function requireOpenCall(delver: Delver, id: string): Call {
  const call = openCall(delver);
  return call?.id === id ? call : refuse("movedOn");
}

/** `traitId` is that of a trait that the roll must use, or a blank. */
export function callForTrial(delver: Delver, callId: string, traitId: string): Promise<void> {
  return enqueueStory(async () => {
    requireGM();
    await updateDocument(requireOpenCall(delver, callId), { system: { awaitsGM: false, traitId } });
  });
}

export function withdrawCall(delver: Delver): Promise<void> {
  return enqueueStory(async () => {
    // An earlier call that it replaced would be open again.
    for (let call = openCall(delver); call?.isOwner; call = openCall(delver)) await deleteDocument(call);
  });
}
