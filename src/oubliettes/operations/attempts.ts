// Keeps the attempts in a scene's log true to their cards, and whole when a delver is deleted.
import { idOf, isMessage, itemAt } from "../../foundry/data/documents.ts";
import { runAndNotify } from "../../foundry/refusals.ts";
import { timeAfter } from "../../rules/records.ts";
import type { Delver } from "../models/delver.ts";
import { casualAttemptsIn, concealedInLog } from "../models/scene-log.ts";
import { sceneState } from "../models/scene-state.ts";
import { allPlayedScenes } from "../models/world.ts";
import { NO_USER, publicAttempts } from "../rules/attempts.ts";
import { UNTOLD } from "../rules/tally.ts";
import { enqueueStory } from "./queue.ts";

const CONCEALED = { ...UNTOLD, audience: [NO_USER] };

/** Copies a delver's public attempts into the log of a scene that has not ended. The caller holds the queue. */
export async function keepAttemptsOf(delver: Delver): Promise<void> {
  for (const scene of allPlayedScenes().filter(({ system }) => system.status !== "ended")) {
    const { records, tallyOptions } = sceneState(scene);
    const casual = casualAttemptsIn(scene);
    const own = publicAttempts(records, tallyOptions).filter((action) => action.delver === delver.id);
    const kept = own.map(({ id, attempt, traits, success, callId }, index) => ({
      id,
      who: delver.name,
      time: timeAfter(casual, 1) + index,
      attempt,
      traits,
      success,
      callId,
    }));
    const attempts = [...casual.filter(({ id }) => !own.some((action) => action.id === id)), ...kept];
    if (attempts.length > scene.system.log.attempts.length) await scene.system.save({ log: { attempts } });
  }
}

/**
 * Takes an attempt out of its scene's log if its card has been made private, and puts it in if it has been revealed.
 */
async function retellAttempt(message: ChatMessage.OfType<"trial">): Promise<void> {
  const { attempt, traits, name: who, run, hasSucceeded: success, ruling, callId } = message.system;
  const scene = itemAt(message.system.scene, "scene");
  if (ruling === "pass" || !scene || scene.system.status === "prepared") return;
  const id = idOf(message);
  const isPublic = !message.whisper.length;
  const { log } = scene.system;
  const told = isPublic ? { attempt, traits, audience: [] } : CONCEALED;
  const others = log.attempts.filter((other) => other.id !== id);
  const casual = { id, who, time: timeAfter(casualAttemptsIn(scene), 1), attempt, traits, success, callId };
  const revealed = others.length < log.attempts.length || run ? log.attempts : [...others, casual];
  const actions = log.actions.map((action) => (action.id === id ? { ...action, ...told } : action));
  await scene.system.save({ log: { actions, attempts: isPublic ? revealed : others } });
}

async function removeConcealedAttempts(): Promise<void> {
  for (const scene of allPlayedScenes()) {
    const ids = concealedInLog(scene);
    if (!ids.length) continue;
    const { log } = scene.system;
    const actions = log.actions.map((action) => (ids.includes(action.id) ? { ...action, ...CONCEALED } : action));
    await scene.system.save({ log: { actions, attempts: log.attempts.filter(({ id }) => !ids.includes(id)) } });
  }
}

/** A player can conceal their own card, but cannot write the log. So the active GM does, then or on joining. */
export function watchConcealedAttempts(): void {
  Hooks.on("updateChatMessage", (message: unknown, changes: object) => {
    if (game.user.isActiveGM && "whisper" in changes && isMessage(message, "trial"))
      void runAndNotify(() => enqueueStory(() => retellAttempt(message)));
  });
  if (game.user.isActiveGM) void runAndNotify(() => enqueueStory(removeConcealedAttempts));
}
