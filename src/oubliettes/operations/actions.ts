// Saving an action and posting its card, whether it was rolled or ruled.
import { hasValue, saveRoll } from "../../foundry/chat/announcements.ts";
import {
  cardMessage,
  createMessage,
  type MessageOptions,
  type NewCard,
  type NewMessage,
} from "../../foundry/chat/post.ts";
import { idOf, itemAt, messageById } from "../../foundry/data/documents.ts";
import { requirePlayable } from "../../foundry/data/permissions.ts";
import { updateDocument } from "../../foundry/data/writes.ts";
import type { Visibility } from "../../foundry/generations.ts";
import { audienceOf } from "../../rules/audience.ts";
import { optionalLine } from "../../rules/input.ts";
import { timeAfter } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import type { ActionRecord, Delver } from "../models/delver.ts";
import { casualAttemptsIn } from "../models/scene-log.ts";
import { sceneState } from "../models/scene-state.ts";
import type { StoryScene } from "../models/scene.ts";
import { isRecentScene, isWorldDelver } from "../models/world.ts";
import { isCounted, type SceneAction, whyUncounted } from "../rules/tally.ts";
import { enqueueStory } from "./queue.ts";

export type ActionFacts = Pick<ActionRecord, "kind" | "success" | "faces" | "scars" | "attempt" | "traits" | "callId">;

export function trialMessage(
  delver: Delver,
  scene: StoryScene | undefined,
  { kind, attempt, traits, scars, callId }: ActionFacts,
  details: Pick<NewCard<"trial">, "edge" | "hindrance" | "sceneHindrance">,
  options: MessageOptions,
): NewMessage {
  const card = {
    ...details,
    delver: delver.uuid,
    name: delver.name,
    ruling: kind === "roll" ? ("" as const) : kind,
    attempt,
    traits,
    scars,
    callId,
  };
  const place = { scene: scene?.uuid ?? "", run: scene?.system.dangerous ? scene.system.run : "" };
  // Of two cards that answer one call, the one whose record counts must be the earlier, and so stay.
  const call = messageById(callId, "call")?.system;
  const event = call && { key: `answer-${callId}`, time: call.time + (kind === "roll" ? 1 : 2) };
  return cardMessage("trial", { ...card, ...place, ...event }, { ...options, actor: delver });
}

function newRecord(
  scene: StoryScene,
  delver: Delver,
  { whisper, blind }: Visibility,
  facts: ActionFacts,
): ActionRecord {
  const { records, actions, tallyOptions } = sceneState(scene);
  const id = idOf(delver);
  // If the card of a ruling is deleted, the next answer takes its place.
  const isReplaced = ({ callId }: SceneAction): boolean => !!callId && callId === facts.callId;
  const used = actions.filter((action) => action.delver === id && !isReplaced(action) && isCounted(action)).length;
  return {
    ...facts,
    afterEnd: false,
    run: scene.system.run,
    delver: id,
    time: timeAfter(records, 1),
    audience: audienceOf(whisper, blind, game.user.id),
    uncounted: whyUncounted(scene.system.admits(id), used, tallyOptions.allowance),
  };
}

/** A dangerous scene records every action. A casual one records the public ones, for the story. The caller holds the queue. */
export function saveAction(
  delver: Delver,
  scene: StoryScene,
  facts: ActionFacts,
  visibility: Visibility,
  message: NewMessage,
  writeId?: string,
): Promise<ChatMessage.Implementation> {
  const { run, dangerous } = scene.system;
  // An unlinked token plays on a copy, which is not the delver who is in the scene.
  if (!isWorldDelver(delver) || (!dangerous && visibility.whisper.length)) return createMessage(message, { writeId });
  const { attempt, traits, success, callId } = facts;
  const [id = "", field] = [message._id, dangerous ? "actions" : "casualAttempts"];
  const record = dangerous
    ? newRecord(scene, delver, visibility, facts)
    : { attempt, traits, success, callId, run, who: delver.name, time: timeAfter(casualAttemptsIn(scene), 1) };
  return saveRoll(delver, { [field]: { [id]: record } }, hasValue(delver, `${field}.${id}.run`, run), message, writeId);
}

/** Gives the field of the delver that has this card's record, while the words in it can still reach the scene's log. */
export function fieldToReword({ id, system }: ChatMessage.OfType<"trial">): "actions" | "casualAttempts" | undefined {
  const scene = itemAt(system.scene, "scene");
  const { actions = {}, casualAttempts = {} } = system.actor?.system ?? {};
  const [action, casual] = [actions[id ?? ""], casualAttempts[id ?? ""]];
  if (!scene || !isRecentScene(scene) || system.ruling === "pass") return undefined;
  if (action?.run === scene.system.run) return "actions";
  return casual?.who && casual.run === scene.system.run ? "casualAttempts" : undefined;
}

/** Adds or changes the words of an action that has been taken. The story reads the record, and chat the card. */
export function rewordAction(message: ChatMessage.OfType<"trial">, text: string): Promise<void> {
  return enqueueStory(async () => {
    const attempt = optionalLine(text);
    const [delver, field] = [message.system.actor, fieldToReword(message)];
    if (!delver || !field) return refuse("movedOn");
    requirePlayable(delver);
    await delver.system.save({ [field]: { [idOf(message)]: { attempt } } });
    await updateDocument(message, { system: { attempt } });
  });
}
