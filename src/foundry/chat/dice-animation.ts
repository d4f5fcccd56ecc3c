// Dice So Nice hides a roll's card until its dice have stopped. Our windows must not give the result away meanwhile.
// Only views may ask about this. The rules always see a roll's result.
import { reportChange } from "../data/changes.ts";
import { idOf } from "../data/documents.ts";

/** An animation never ends in a background tab, so the wait has a limit. */
const ANIMATION_TIMEOUT_MS = 6000;

/** The message ids of the rolls whose dice are moving on this client, each with the wait that will end it. */
const animatingRolls = new Map<string, Promise<unknown>>();

/** What to call when the hand throw of a roll has happened, by message id. */
const handThrows = new Map<string, () => void>();

/**
 * Dice So Nice can leave the dice on the table for their owner to throw, which takes as long as they like. If the owner
 * leaves while no GM is connected, nobody clears the module's flag, so the wait ends when they go.
 */
function awaitsHandThrow(message: ChatMessage.Implementation | undefined): boolean {
  if (!game.dice3d || !message?.author?.active) return false;
  return foundry.utils.getProperty(message.flags, "dice-so-nice.interactiveThrow.state") === "pending";
}

export const isAnimating = (id: string): boolean => animatingRolls.has(id) || awaitsHandThrow(game.messages.get(id));

/** Withholds a roll's result until `stopped` resolves or the time is up. A later call for the same roll takes over. */
async function withhold(id: string, stopped?: Promise<unknown>): Promise<void> {
  const timeout = new Promise((resolve) => setTimeout(resolve, ANIMATION_TIMEOUT_MS));
  const wait = stopped ? Promise.race([timeout, stopped]) : timeout;
  animatingRolls.set(id, wait);
  await wait;
  if (animatingRolls.get(id) === wait && animatingRolls.delete(id)) reportChange();
}

/**
 * A roll's record can arrive before its message does, so the result is hidden from that moment on. `field` is the keyed
 * field of an actor that holds such records.
 */
export function watchForRolls(field: string): void {
  Hooks.on("updateActor", (_actor, changes: object) => {
    if (!game.dice3d) return;
    const { getProperty } = foundry.utils;
    for (const id of Object.keys(getProperty(changes, `system.${field}`) ?? {})) {
      const faces = getProperty(changes, `system.${field}.${id}.faces`);
      if (Array.isArray(faces) && faces.length && !game.messages.has(id)) void withhold(id);
    }
  });
}

/** Resolves when the message's result may be shown. */
export async function waitForAnimation(message: ChatMessage.Implementation): Promise<void> {
  const id = idOf(message);
  const { dice3d } = game;
  if (!dice3d || !message.rolls.length || !message.isContentVisible) {
    if (animatingRolls.delete(id)) reportChange();
    return;
  }
  // The time limit must start with the throw, or it could run out while the dice are still moving.
  if (awaitsHandThrow(message)) await new Promise<void>((resolve) => handThrows.set(id, resolve));
  // The module starts the animation in its own hook, which may run after ours.
  const stopped = Promise.resolve().then(() => dice3d.waitFor3DAnimationByMessageID(id));
  await withhold(id, stopped);
}

/** The end of a hand throw is an update to its message. */
export function checkHandThrow(message: ChatMessage.Implementation, changes: object): void {
  const id = idOf(message);
  if (awaitsHandThrow(message) || !foundry.utils.getProperty(changes, "flags.dice-so-nice")) return;
  handThrows.get(id)?.();
  handThrows.delete(id);
  reportChange();
}
