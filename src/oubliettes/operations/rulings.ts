import { createMessage, findPosted } from "../../foundry/chat/post.ts";
import { idOf, messageById } from "../../foundry/data/documents.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import { deleteDocument, updateDocument } from "../../foundry/data/writes.ts";
import { chosenVisibility, deleteKeys } from "../../foundry/generations.ts";
import { derivedId } from "../../rules/records.ts";
import { isRefusal, refuse } from "../../rules/refusal.ts";
import { Guard } from "../../story/operations/guard.ts";
import { warnIfPutBack } from "../../story/operations/lifecycle.ts";
import { latestCall, openCall } from "../models/calls.ts";
import type { Delver } from "../models/delver.ts";
import { sceneState } from "../models/scene-state.ts";
import { openScene } from "../models/world.ts";
import { rulingIdOf } from "../rules/attempts.ts";
import { actionsLeft, type Ruling } from "../rules/tally.ts";
import { saveAction, trialMessage } from "./actions.ts";
import { requireOpenCall } from "./calls.ts";
import { enqueueStory } from "./queue.ts";

/** What a player's latest words are, and how they have been ruled on. With no scene, a ruling is only a card. */
interface CallState {
  callId: string | null | undefined;
  record: { success: boolean } | undefined;
  ruling: string | undefined;
}

/** Saves a ruling on a player's words. It is undone if they were withdrawn, replaced or ruled on before it arrived. */
async function saveUnlessLate(delver: Delver, id: string, save: (writeId: string) => Promise<void>): Promise<void> {
  const field = openScene()?.system.dangerous ? "actions" : "casualAttempts";
  const read = (): CallState => ({
    callId: latestCall(delver)?.id,
    record: foundry.utils.deepClone(delver.system[field][id]),
    ruling: messageById(id, "trial")?.system.ruling,
  });
  const restore = async ({ record, ruling: onCard }: CallState): Promise<void> => {
    await delver.system.save({ [field]: record ? { [id]: record } : deleteKeys([id]) });
    const card = game.messages.get(id);
    const ruling = record ? (record.success ? "success" : "failure") : onCard;
    if (card) await (ruling ? updateDocument(card, { system: { ruling } }) : deleteDocument(card));
  };
  let saving = Promise.resolve();
  // The guard must hear of a write that has had no answer, since it can still arrive.
  // On any other error the guard would take this ruling's own record for a late change, so those are thrown afterwards.
  const send = (writeId: string): Promise<void> =>
    (saving = save(writeId)).catch((error: unknown) => {
      if (isRefusal(error, "noAnswer")) throw error;
    });
  await new Guard(read).write(send, read, (before) => () => restore(before));
  await saving;
}

/** Settles an action without dice. It answers what the player has said, which must be the call with `callId` if given. */
export function ruleAction(delver: Delver, kind: Ruling, callId?: string): Promise<void> {
  return enqueueStory(async () => {
    requireGM();
    const call = callId ? requireOpenCall(delver, callId) : openCall(delver);
    const scene = openScene();
    const own = scene ? sceneState(scene).actions.filter((action) => action.delver === delver.id) : [];
    if (!call && !actionsLeft(own, idOf(delver), (scene ?? refuse("sceneEnded")).system.allowance))
      refuse("noActionsLeft", { name: delver.name });
    // Two GMs who rule on the same action at once write the same record.
    const _id = call ? rulingIdOf(idOf(call)) : derivedId(scene?.system.run ?? "", idOf(delver), kind, own.length);
    // An answer is for those who heard the question.
    const heard = call?.whisper.length ? [...call.whisper.map(String), call.author?.id ?? []].flat() : [];
    const visibility = { whisper: call ? [...new Set(heard)] : chosenVisibility().whisper, blind: false };
    const attempt = kind === "pass" ? "" : (call?.system.attempt ?? "");
    const facts = {
      kind,
      success: kind === "success",
      faces: [],
      scars: [],
      attempt,
      traits: [],
      callId: call?.id ?? "",
    };
    const details = { edge: false, hindrance: false, sceneHindrance: "" };
    const message = trialMessage(delver, scene, facts, details, { ...visibility, _id });
    const save = async (writeId?: string): Promise<void> => {
      const saving = scene
        ? warnIfPutBack(scene, saveAction(delver, scene, facts, visibility, message, writeId))
        : createMessage(message, { writeId });
      await saving.catch((error: unknown) => {
        // Another GM has posted the same card first.
        if (!isRefusal(error, "notPosted", "writeFailed") || !findPosted(message)) throw error;
      });
    };
    await (call ? saveUnlessLate(delver, _id, save) : save());
  });
}
