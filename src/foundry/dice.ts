// With Dice So Nice, results wait until the dice on screen have stopped.
import { changed } from "./changes.ts";
import { idOf } from "./model.ts";

type Records = Record<string, { faces?: unknown[] } | null | undefined>;

export interface ActorChanges {
  system?: { actions?: Records; ledger?: Records };
}

/** An animation never ends in a background tab. */
const PATIENCE_MS = 6000;

/** Ids of the rolls that are still tumbling on this client. */
export const tumbling = new Set<string>();

function hold(id: string): Promise<void> {
  tumbling.add(id);
  return new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
}

function release(id: string): void {
  if (tumbling.delete(id)) changed();
}

/** A roll's record reaches every client just before its card does. */
export function expectDice({ system }: ActorChanges): void {
  for (const [id, record] of Object.entries({ ...system?.actions, ...system?.ledger })) {
    if (game.dice3d && record?.faces?.length && !game.messages.has(id)) void hold(id).then(() => release(id));
  }
}

export async function diceStopped(message: ChatMessage.Implementation): Promise<void> {
  const id = idOf(message);
  if (game.dice3d && message.rolls.length && message.isContentVisible) {
    const patience = hold(id);
    // The module's own hook, which starts the animation, may run after ours.
    await Promise.resolve();
    await Promise.race([patience, game.dice3d.waitFor3DAnimationByMessageID(id)]);
  }
  release(id);
}
