// Dice So Nice hides a roll's card until its dice have stopped. Our windows must not give the result away meanwhile.
import { reportChange } from "../data/changes.ts";
import { idOf } from "../data/documents.ts";

/** Gives the message ids of the rolls that an update to an actor records. */
export type RollsInChanges = (changes: object) => string[];

/** An animation never ends in a background tab, so the wait has a limit. */
const ANIMATION_TIMEOUT_MS = 6000;

/** The message ids of the rolls whose dice are still moving on this client. */
export const animatingRollIds = new Set<string>();

/** Resolves when the time limit has passed. */
function startAnimation(id: string): Promise<void> {
  animatingRollIds.add(id);
  return new Promise((resolve) => setTimeout(resolve, ANIMATION_TIMEOUT_MS));
}

function endAnimation(id: string): void {
  if (animatingRollIds.delete(id)) reportChange();
}

/** For a game that records its rolls in a keyed field of the actor, by message id and with their `faces`. */
export function rollsRecordedIn(field: string): RollsInChanges {
  const { getProperty } = foundry.utils;
  return (changes) =>
    Object.keys(getProperty(changes, `system.${field}`) ?? {}).filter((id) => {
      const faces = getProperty(changes, `system.${field}.${id}.faces`);
      return Array.isArray(faces) && faces.length > 0;
    });
}

/** A roll's record can arrive before its message does, so the result is hidden from that moment on. */
export function watchForRolls(rollsInChanges: RollsInChanges): void {
  Hooks.on("updateActor", (_actor, changes: object) => {
    if (!game.dice3d) return;
    for (const id of rollsInChanges(changes)) {
      if (!game.messages.has(id)) void startAnimation(id).then(() => endAnimation(id));
    }
  });
}

export async function waitForAnimation(message: ChatMessage.Implementation): Promise<void> {
  const id = idOf(message);
  if (game.dice3d && message.rolls.length && message.isContentVisible) {
    const timeout = startAnimation(id);
    // The module starts the animation in its own `createChatMessage` hook, which may run after ours.
    await Promise.resolve();
    await Promise.race([timeout, game.dice3d.waitFor3DAnimationByMessageID(id)]);
  }
  endAnimation(id);
}
