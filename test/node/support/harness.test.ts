import { expect, test } from "./index.ts";

const create = (client, name) => client.globals.Actor.create({ type: "delver", name });
const names = (client) => client.game.actors.map(({ name }) => name).sort();

test("each client has globals of its own, and hears the others' writes", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  expect([gm, player].map(({ game }) => [game.user.name, game.release.generation])).toEqual([
    ["Gamemaster", table.generation],
    ["Player 1", table.generation],
  ]);
  expect(gm.api).not.toBe(player.api);
  player.Hooks.on("createActor", (actor) => void player.game.user.update({ character: actor.id }));
  await create(gm, "Wren");
  await table.rest();
  expect(gm.game.users.getName("Player 1").character.name).toBe("Wren");
  await player.close();
  expect(gm.game.users.getName("Player 1").active).toBe(false);
});

test("a held client neither speaks nor hears until it is released", async ({ table }) => {
  const [gm, assistant] = await table.joinAll("Gamemaster", "Assistant");
  assistant.hold();
  const held = create(assistant, "Osk");
  await create(gm, "Wren");
  await table.rest();
  expect([names(gm), names(assistant)]).toEqual([["Wren"], []]);
  assistant.release();
  await held;
  await table.rest();
  for (const client of [gm, assistant]) expect(names(client)).toEqual(["Osk", "Wren"]);
});

test("a veto stops one whole write, of a document or a setting, and no other", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const before = gm.writes.length;
  gm.vetoWrite(2);
  const wren = await create(gm, "Wren");
  await wren.update({ name: "Wren" });
  await gm.globals.Actor.createDocuments(["Osk", "Tam"].map((name) => ({ type: "delver", name })));
  await create(gm, "Ilse");
  expect(names(gm)).toEqual(["Ilse", "Wren"]);
  expect(gm.writes.slice(before)).toMatchObject([{ data: [{ name: "Wren" }] }, { data: [{ name: "Ilse" }] }]);

  gm.vetoWrite(1);
  for (const stored of [8, 5]) {
    await gm.game.settings.set(gm.game.system.id, "trackSize", 5);
    expect(gm.game.settings.get(gm.game.system.id, "trackSize")).toBe(stored);
  }
});

test("a cut lets its write through, and none after it", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  gm.cutAfterWrite(2);
  await create(gm, "Wren");
  for (const name of ["Osk", "Tam"]) await expect(create(gm, name)).rejects.toThrow("has stopped");
  await gm.reload();
  expect(names(gm)).toEqual(["Osk", "Wren"]);
});

test("a write that is never answered stays pending, whether it was stored or not", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  gm.neverAnswerWrite(1);
  gm.neverAnswerWrite(2, { stored: true });
  const settled = [];
  for (const name of ["Wren", "Osk", "Tam"]) void create(gm, name).finally(() => settled.push(name));
  await table.rest();
  expect([settled, names(gm)]).toEqual([["Tam"], ["Tam"]]);
  await gm.reload();
  expect(names(gm)).toEqual(["Osk", "Tam"]);
});

test("a snapshot is restored as often as needed", async ({ table }) => {
  await create(await table.join("Gamemaster"), "Wren");
  const snapshot = table.snapshot();
  for (const name of ["Osk", "Tam"]) {
    await table.restore(snapshot);
    const gm = await table.join("Gamemaster");
    await create(gm, name);
    expect(names(gm)).toEqual([name, "Wren"]);
  }
});

test("a long timer waits for the test", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  gm.ui.notifications.info("Hello");
  await table.pass(4000);
  await expect(gm.notifications()).toHaveText(["Hello"]);
  await table.pass(5000);
  await expect(gm.notifications()).toHaveCount(0);
});

test("errors are caught unless allowed, and name their place in the source", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  gm.ui.notifications.error("Planted in a notification");
  void gm.game.settings.set("core", "Planted in a promise", 1);
  gm.globals.setTimeout(() => gm.game["Planted in a timer"]);
  gm.Hooks.on("createActor", () => gm.game["Planted in a hook"]);
  await create(gm, "Wren");
  await table.rest();
  expect(table.errors).toHaveLength(4);
  expect(table.errors.join()).toMatch(/browser.settings\.ts:\d+/);
  table.allowError("Planted");
  expect(table.errors).toEqual([]);
});

test("an assertion fails on the wrong text and on a missing element, and so does a click", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const sheet = await gm.open((await gm.api.lethe.createSurvivor({ name: "Mara", noun: "Nurse" })).uuid);
  const missing = sheet.getByRole("button", { name: "Fly" });
  await expect(sheet).toContainText("0 of 8");
  await expect(expect(sheet).toContainText("1 of 8")).rejects.toThrow("1 of 8");
  await expect(expect(missing).not.toContainText("Nurse")).rejects.toThrow("Found 0 elements");
  await expect(missing.click()).rejects.toThrow("Found 0 elements");
  await expect(gm.lastCard()).toContainText("Import the adventure");
});
