import { button, press } from "../support/controls.ts";
import { createDocument, settled } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { bar } from "./support.ts";

const notice = (client) => client.page.locator("#ol-pause");

/** Our notice and Foundry's own pause are both on, or both off, for each of these. */
async function expectPaused(clients, isPaused) {
  for (const client of clients) {
    await expect(notice(client)).toHaveCount(Number(isPaused));
    expect(client.game.paused).toBe(isPaused);
  }
}

async function disconnect({ game, rest }) {
  await rest();
  game.socket.disconnect();
  await rest();
}

async function seated(table) {
  const clients = await table.joinAll("Gamemaster", "Player 1", "Player 2");
  clients[0].game.togglePause(false, { broadcast: true });
  await createDocument(clients[0], "Actor", { type: "campaign", name: "Descent" });
  return clients;
}

test("anyone pauses, everyone sees the same, nothing is stored, and only a GM resumes", async ({ table }) => {
  const [gm, first, second] = await seated(table);
  const world = table.snapshot();
  await press(bar(first), "Pause the game");
  await expect(notice(gm)).toContainText("Paused");
  expect(await notice(first).innerHTML()).toBe(await notice(second).innerHTML());
  expect(await notice(gm).innerHTML()).not.toContain("Player");
  expect(table.snapshot()).toBe(world);
  expect(second.game.paused).toBe(true);

  await expect(button(notice(first), "Resume")).toHaveCount(0);
  first.game.togglePause(false, { broadcast: true });
  await expect(notice(second)).toHaveCount(1);

  await press(notice(gm), "Resume");
  for (const client of [gm, first, second]) await expect(notice(client)).toHaveCount(0);
  expect(second.game.paused).toBe(false);
});

test("a pause reaches whoever joins or reloads, and a GM who was away", async ({ table }) => {
  const [gm, first, second] = await seated(table);
  await gm.close();
  await press(bar(first), "Pause the game");
  await first.reload();
  await expect(notice(first)).toContainText("Paused");
  const back = await table.join("Gamemaster");
  await expect(button(notice(second), "Resume")).toHaveCount(0);
  await press(notice(back), "Resume");
  await expect(notice(first)).toHaveCount(0);
});

test("a GM who reloads while paused still ends Foundry's own pause", async ({ table }) => {
  const [gm, first, second] = await seated(table);
  await press(bar(first), "Pause the game");
  await table.rest();
  await gm.reload();
  await press(notice(gm), "Resume");
  expect(second.game.paused).toBe(false);
});

test("with no GM connected a player resumes", async ({ table }) => {
  const [gm, first, second] = await seated(table);
  await gm.close();
  await press(bar(first), "Pause the game");
  await press(notice(second), "Resume");
  await expect(notice(first)).toHaveCount(0);
});

test("a late answer to somebody who has reloaded does not pause the table again", async ({ table }) => {
  const clients = await table.joinAll("Gamemaster", "Player 1", "Player 2");
  const [gm, reloading, lagging] = clients;
  await createDocument(gm, "Actor", { type: "campaign", name: "Descent" });
  await press(bar(reloading), "Pause the game");
  await table.rest();
  lagging.hold();
  await reloading.reload();
  await press(gm.page.locator("#ol-pause"), "Resume");
  lagging.release();
  await table.rest();
  for (const { page } of clients) await expect(page.locator("#ol-pause")).toHaveCount(0);
});

test("a player who misses Resume goes on as they reconnect, and pauses nobody who reloads", async ({ table }) => {
  const clients = await seated(table);
  const [gm, first, second] = clients;
  await press(bar(first), "Pause the game");
  await disconnect(first);
  await press(notice(gm), "Resume");
  await table.rest();
  first.game.socket.connect();
  await second.reload();
  await expectPaused(clients, false);
  await gm.reload();
  await expectPaused(clients, false);
});

test.for(["Gamemaster", "Player 2"])("%s misses a pause, and gets it on reconnecting", async (name, { table }) => {
  const clients = await seated(table);
  const absent = clients.find(({ game }) => game.user.name === name);
  await disconnect(absent);
  await press(bar(clients[1]), "Pause the game");
  await table.rest();
  absent.game.socket.connect();
  await expectPaused(clients, true);
});

test("a pause that is pressed while disconnected arrives, whatever was missed", async ({ table }) => {
  const clients = await seated(table);
  const [gm, first, second] = clients;
  await disconnect(first);
  await press(bar(second), "Pause the game");
  await press(notice(gm), "Resume");
  await press(bar(first), "Pause the game");
  first.game.socket.connect();
  await expectPaused(clients, true);
});

test("a pause outlasts everybody's losing their connection", async ({ table }) => {
  const clients = await seated(table);
  await press(bar(clients[1]), "Pause the game");
  for (const client of clients) await disconnect(client);
  for (const { game } of clients) game.socket.connect();
  await expectPaused(clients, true);
});

test("a GM who reconnects still paused wins over players who resumed meanwhile", async ({ table }) => {
  const clients = await seated(table);
  const [gm, first] = clients;
  await press(bar(first), "Pause the game");
  await disconnect(gm);
  await press(notice(first), "Resume");
  gm.game.socket.connect();
  await expectPaused(clients, true);
  await press(notice(gm), "Resume");
  await expectPaused(clients, false);
});

test.for(["Gamemaster", "Assistant"])("%s unpauses Foundry, which ends our pause too", async (name, { table }) => {
  const clients = [...(await seated(table)), await table.join("Assistant")];
  await press(bar(clients[1]), "Pause the game");
  await expectPaused(clients, true);
  clients.find(({ game }) => game.user.name === name).game.togglePause(false, { broadcast: true });
  await expectPaused(clients, false);
});

for (const { type, step, startByMacro } of [
  { type: "campaign", step: "scene", startByMacro: (api) => api.oubliettes.startScene() },
  { type: "journey", step: "situation", startByMacro: (api) => api.lethe.startSituation() },
]) {
  async function launched(table) {
    const clients = await table.joinAll("Gamemaster", "Player 1");
    await createDocument(clients[0], "Actor", { type, name: "Descent", items: [{ type: step, name: "Stair" }] });
    expect(clients[1].game.paused).toBe(true);
    return clients;
  }

  test(`starting a ${step} on the bar unpauses a world that has just been launched`, async ({ table }) => {
    const clients = await launched(table);
    await press(bar(clients[0]), "Start: Stair");
    await expectPaused(clients, false);
  });

  test(`so does a macro's ${step}, but editing the open one leaves the GM's pause alone`, async ({ table }) => {
    const [gm, player] = await launched(table);
    const started = await settled(gm, startByMacro(gm.api));
    await expectPaused([gm, player], false);
    gm.game.togglePause(true, { broadcast: true });
    await settled(gm, started.update({ name: "Ledge", "system.notes": "<p>Windy</p>" }));
    expect(player.game.paused).toBe(true);
  });

  test(`starting a ${step} does not end a pause that somebody asked for`, async ({ table }) => {
    const clients = await launched(table);
    await press(bar(clients[1]), "Pause the game");
    await press(bar(clients[0]), "Start: Stair");
    await expect(bar(clients[1])).toContainText("Stair");
    await expectPaused(clients, true);
  });
}

test("a GM who hears of a pause only after its end does not leave Foundry paused", async ({ table }) => {
  const [gm, first] = await seated(table);
  const assistant = await table.join("Assistant");
  assistant.hold();
  await press(bar(first), "Pause the game");
  await press(notice(gm), "Resume");
  assistant.release();
  await expectPaused([gm, first, assistant], false);
});
