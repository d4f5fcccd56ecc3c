// Stages a race: each user acts before any of them has heard of what the others do.
import type { Client, Locator } from "./index.ts";

export type Move = [Client, () => unknown];

async function actUnheard(moves: Move[]) {
  await moves[0][0].rest();
  for (const [client] of moves) client.hold();
  for (const [, act] of moves) await act();
  await moves[0][0].rest();
}

/** Each clicks a control, and the writes of all the clicks cross. */
export async function together(...clicks: [Client, Locator][]) {
  await actUnheard(clicks.map(([client, control]) => [client, () => control.click()]));
  for (const [client] of clicks) client.release();
  await clicks[0][0].rest();
}

/** All the writes of one move land before any write of the next. */
export async function inTurn(...moves: Move[]) {
  await actUnheard(moves);
  for (const [client] of moves) {
    client.release();
    await client.rest();
  }
}
