import { button, press } from "../support/controls.ts";
import { createDocument } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { bar } from "./support.ts";

const notice = (client) => client.page.locator("#ol-pause");

async function seated(table) {
  const clients = await table.joinAll("Gamemaster", "Player 1", "Player 2");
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
  first.game.socket.emit("system.oubliettes-lethe", "resume");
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
