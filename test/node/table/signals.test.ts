import { expect, test } from "../support/index.ts";

test("a system's message reaches every other tab, with its sender, and waits for a held one", async ({ table }) => {
  const clients = await table.joinAll("Player 1", "Player 1", "Gamemaster");
  const [sender, , gm] = clients;
  const channel = `system.${gm.game.system.id}`;
  const heard = clients.map(() => []);
  clients.forEach(({ game }, index) => game.socket.on(channel, (...args) => heard[index].push(args)));
  const message = [{ knock: 1 }, sender.game.userId];

  gm.hold();
  sender.game.socket.emit(channel, { knock: 1 });
  await table.rest();
  expect(heard).toEqual([[], [message], []]);
  gm.release();
  await table.rest();
  expect(heard[2]).toEqual([message]);
  expect(() => gm.game.socket.emit("module.other", {})).toThrow("no socket channel");
});

test("a tab that reconnects has missed what was sent meanwhile, and its own messages have waited", async ({
  table,
}) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const channel = `system.${gm.game.system.id}`;
  const heard = [];
  for (const { game } of [gm, player]) game.socket.on(channel, (data) => data.knock && heard.push(data.knock));
  player.game.socket.on("connect", () => heard.push("connect"));

  player.game.socket.disconnect();
  await table.rest();
  gm.game.socket.emit(channel, { knock: "missed" });
  player.game.socket.emit(channel, { knock: "waited" });
  await table.rest();
  expect([heard, gm.game.users.getName("Player 1").active]).toEqual([[], false]);
  player.game.socket.connect();
  await table.rest();
  expect([heard, gm.game.users.getName("Player 1").active]).toEqual([["connect", "waited"], true]);
});

test("a world launches paused. Only a GM's pause reaches the others, and those who join later", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  await expect(player.page.locator("#pause")).toContainText("Game paused");
  gm.game.togglePause(false, { broadcast: true });
  await table.rest();
  player.game.togglePause(true, { broadcast: true });
  await table.rest();
  expect([gm.game.paused, player.game.paused]).toEqual([false, true]);
  player.game.togglePause(false);

  const heard = [];
  player.Hooks.on("pauseGame", (paused, { userId }) => heard.push([paused, userId]));
  gm.game.togglePause(true, { broadcast: true });
  await expect(player.page.locator("#pause")).toContainText("Game paused");
  expect(heard).toEqual([[true, gm.game.userId]]);
  expect((await table.join("Player 2")).game.paused).toBe(true);
});

test("a player sets their own flags, but not their role or another's flags", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const seen = [];
  gm.Hooks.on("updateUser", (user) => seen.push(user.getFlag("world", "ready")));
  await player.game.user.setFlag("world", "ready", true);
  await player.game.user.unsetFlag("world", "ready");
  await table.rest();
  expect(seen).toEqual([true, undefined]);

  table.allowError("lacks permission");
  await expect(player.game.user.update({ role: 4 })).rejects.toThrow("lacks permission");
  await expect(player.game.users.activeGM.setFlag("world", "ready", true)).rejects.toThrow("lacks permission");
});
