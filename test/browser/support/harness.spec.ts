// The helpers' own tests: a helper that did nothing would let every test built on it pass.
import { expect, test } from "./index.ts";

const say = (seat, content) => seat.evaluate((content) => void ChatMessage.create({ content }), content);
const heard = (seat, content) => seat.evaluate((content) => game.messages.some((m) => m.content === content), content);

test("rest waits for a write, and for the write that it sets off", async ({ table }) => {
  const [one, two] = await table.joinAll("Player 1", "Player 2");
  await table.setLag(300, 100);
  await two.evaluate(() => void Hooks.once("createChatMessage", () => ChatMessage.create({ content: "Echo" })));
  await say(one, "Call");
  await table.rest();
  expect(await heard(one, "Echo")).toBe(true);
  await expect(one.lastCard()).toContainText("Echo");
});

test("lag delays a round trip", async ({ table }) => {
  const player = await table.join("Player 1");
  await table.setLag(200);
  const took = await player.evaluate(async () => {
    const start = performance.now();
    await ChatMessage.create({ content: "Slow" });
    return performance.now() - start;
  });
  expect(took).toBeGreaterThan(190);
});

test("a held page neither speaks nor hears until it is released", async ({ table }) => {
  const [one, two] = await table.joinAll("Player 1", "Player 2");
  await one.hold();
  await Promise.all([say(one, "From one"), say(two, "From two")]);
  await table.rest();
  expect([await heard(one, "From two"), await heard(two, "From one")]).toEqual([false, false]);
  await one.release();
  await table.rest();
  expect([await heard(one, "From two"), await heard(two, "From one")]).toEqual([true, true]);
});

test("dice, visibility, themes and notifications", { tag: "@v13" }, async ({ table }) => {
  const player = await table.join("Player 1");
  await player.forceDice(1, 2, 3, 4, 5, 6);
  await player.setVisibility("blind");
  const rolled = await player.evaluate(async () => {
    const { rolls, blind } = await (await new Roll("6d6").evaluate()).toMessage();
    return { faces: rolls[0].dice[0].results.map(({ result }) => result), blind };
  });
  expect(rolled).toEqual({ faces: [1, 2, 3, 4, 5, 6], blind: true });

  for (const theme of ["light", "dark"] as const) {
    await player.setTheme(theme);
    await expect(player.locator("body")).toContainClass(`theme-${theme}`);
  }

  await player.evaluate(() => void ui.notifications.warn("Mind the step"));
  await expect(player.notification("step")).toContainText("Mind the step");
});

test("errors are caught unless allowed, and axe sees a fault", async ({ table }) => {
  const player = await table.join("Player 1");
  await player.evaluate(() => {
    console.error("Planted complaint");
    void Promise.reject(new Error("Planted failure"));
    document.body.insertAdjacentHTML("beforeend", '<p id="planted"><button></button></p>');
  });
  await expect.poll(() => table.errors.join()).toMatch(/Planted complaint.*Planted failure/s);
  table.allowError("Planted");
  expect(await player.axe(player.locator("#planted"))).toEqual([expect.stringContaining("button-name")]);
});

test("a GM makes a mess: documents, a compendium, a setting and a player's character", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [actor, item] = await gm.evaluate(async () => {
    const actor = await Actor.create({ name: "Mess", type: "delver" });
    const item = await Item.create({ name: "Mop", type: "bonus" });
    await game.users.getName("Player 1").update({ character: actor.id });
    await foundry.documents.collections.CompendiumCollection.createCompendium({
      label: "Mess",
      name: "mess",
      type: "Actor",
    });
    const { namespace, key } = [...game.settings.settings.values()].find(
      ({ namespace, scope, type }) => namespace === game.system.id && scope === "world" && type === Boolean,
    );
    await game.settings.set(namespace, key, !game.settings.get(namespace, key));
    return [actor.uuid, item.uuid];
  });
  await gm.give(actor, "Player 1");
  await gm.give(item, "Player 1", "OBSERVER");
  await player.reload();

  await player.drop(item, await player.open(actor));
  await expect(player.window("Mess")).toBeVisible();
  await expect
    .poll(() => gm.evaluate(() => game.actors.getName("Mess").items.map(({ name }) => name)))
    .toContain("Mop");
});
