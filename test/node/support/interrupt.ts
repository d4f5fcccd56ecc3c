// Tries an operation with each of its writes vetoed and cut off, and compares the end with that of a clean run.
import { expect, type Client, type Table } from "./index.ts";

export interface Operation {
  /** Who does it. */
  user: string;
  /** Brings the world to where the operation can be done. */
  setUp: (table: Table) => Promise<unknown>;
  /** Does it by its button, and answers any question. After an interruption it is called again, unless `isDone`. */
  act: (client: Client) => Promise<unknown>;
  /** Whether the user can see that it is done, so that they would not click again. */
  isDone: (client: Client) => Promise<boolean> | boolean;
  /** What must be the same in the end, beside the chat log. */
  read: (client: Client) => unknown;
  /** Also leaves each write unanswered. All writes share that path, so a few operations are enough. */
  withSilence?: boolean;
}

const FAULTS = Object.entries({
  "is vetoed": (client, nth) => client.vetoWrite(nth),
  "is the last before the connection drops": (client, nth) => client.cutAfterWrite(nth),
  "is lost and never answered": (client, nth) => client.neverAnswerWrite(nth),
  "is stored and never answered": (client, nth) => client.neverAnswerWrite(nth, { stored: true }),
});

/** Every test runs as 13 and as 14, so the two runs share the cases. Between them, each write meets each fault. */
function faultsFor(nth: number, generation: number, withSilence: boolean) {
  return FAULTS.slice(0, withSilence ? 4 : 2).filter((_, index) => (nth + index + generation) % 2 === 0);
}

/** The log as an export gives it, without the times. */
const chat = (client) => client.game.messages.map((message) => message.export().replace(/^\[.*?\] /, "")).sort();

/** Any click on one of the system's buttons retries a card that was not posted. This one has no other effect. */
async function clickHarmlessly(client) {
  const sheet = await client.open(
    client.game.actors.find((actor) => actor.isOwner && ["delver", "survivor"].includes(actor.type)).uuid,
  );
  for (const _ of [1, 2]) await sheet.getByRole("button", { name: "Edit traits" }).click();
}

export async function expectToSurviveInterruption(
  table: Table,
  { user, setUp, act, isDone, read, withSilence = false }: Operation,
) {
  await setUp(table);
  await table.rest();
  const snapshot = table.snapshot();
  const start = async () => {
    await table.restore(snapshot);
    return table.join(user);
  };

  const clean = await start();
  const [before, chatBefore, skipped] = [await read(clean), chat(clean), clean.writes.length];
  expect(await isDone(clean), "done before it began").toBe(false);
  await act(clean);
  await table.rest();
  const count = clean.writes.length - skipped;
  expect(await isDone(clean), "done after a clean run").toBe(true);
  const wanted = [await read(clean), chat(clean)];
  expect(count).toBeGreaterThan(0);

  for (let nth = 1; nth <= count; nth++) {
    for (const [name, inject] of faultsFor(nth, table.generation, withSilence)) {
      const when = `write ${nth} of ${count} ${name}`;
      const client = await start();
      const warnings = [];
      const warn = client.ui.notifications.warn.bind(client.ui.notifications);
      client.ui.notifications.warn = (text, options) => (warnings.push(text), warn(text, options));
      inject(client, nth);
      await act(client);
      await table.pass(10_000);
      const isWhole = JSON.stringify([await read(client), chat(client)]) === JSON.stringify(wanted);
      expect(isWhole || warnings.length > 0, `the user is told when ${when}`).toBe(true);
      const saysSaved = warnings.length > 0 && warnings.every((text) => text.includes("That is saved"));
      if (saysSaved) expect(await isDone(client), `it is saved, as the user is told, when ${when}`).toBe(true);

      if (name !== "is vetoed") await client.reload();
      else if (nth === 1) expect([await read(client), chat(client)], when).toEqual([before, chatBefore]);
      if (!(await isDone(client))) await act(client);
      else if (saysSaved) await clickHarmlessly(client);
      await table.rest();
      expect([await read(client), chat(client)], when).toEqual(wanted);
    }
  }
}
