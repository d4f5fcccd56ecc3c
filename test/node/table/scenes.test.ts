import { field, press } from "../support/controls.ts";
import { expect, test } from "../support/index.ts";

const scenePack = ({ game }) => game.packs.find(({ documentName }) => documentName === "Scene");
const pictureOf = (table, scene) => (table.generation === 14 ? scene.levels.contents[0] : scene).background.src;
const shown = async (client) =>
  (await client.page.locator("#board img").elements()).map((img) => img.getAttribute("src"));

test("a Scene from a compendium is imported, activated and shown to everyone", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [entry] = scenePack(gm).index.contents;
  expect(entry.thumb).toMatch(/\.webp$/);
  const original = await gm.globals.fromUuid(entry.uuid);
  const data = gm.game.scenes.fromCompendium(original, { keepId: true });
  const scene = await gm.globals.Scene.create({ ...data, active: false }, { keepId: true });
  expect(await shown(player)).toEqual([]);

  await scene.activate();
  expect(await shown(player)).toEqual([pictureOf(table, original)]);
  expect(pictureOf(table, original)).toMatch(/\.webp$/);
  expect(player.game.scenes.active.id).toBe(entry._id);
  await scene.delete();
  expect(await shown(player)).toEqual([]);
});

test("the first Scene is active unasked, only one is at a time, and only a GM chooses", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const first = await gm.globals.Scene.create({ name: "First", ownership: { default: 3 } });
  const second = await gm.globals.Scene.create({ name: "Second" });
  expect([first.active, second.active]).toEqual([true, false]);

  const updated = [];
  player.Hooks.on("updateScene", ({ name }, { active }) => updated.push([name, active]));
  await second.activate();
  await table.rest();
  expect(updated).toEqual([["Second", true]]);
  expect(player.game.scenes.map(({ active }) => active)).toEqual([false, true]);
  expect(JSON.parse(table.snapshot()).scenes.map(({ active }) => active)).toEqual([false, true]);

  table.allowError("lacks permission");
  await expect(player.get(first.uuid).activate()).rejects.toThrow("lacks permission");
});

test("each generation keeps only its own place for the picture", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const levels = [{ name: "Ground", background: { src: "level.webp" } }];
  const scene = await gm.globals.Scene.create({ name: "Both", background: { src: "top.webp" }, levels });
  await scene.update({ "background.src": "later.webp" });
  expect(pictureOf(table, scene)).toBe(table.generation === 14 ? "level.webp" : "later.webp");
  expect(() => (table.generation === 14 ? scene.background : scene.levels)).toThrow("has no Scene.");
});

test("a placed token is changed by its actor's owner, and by no other player", async ({ table }) => {
  const [gm, owner, other] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
  const { Actor, Scene } = gm.globals;
  const actor = await Actor.create({ name: "Wren", type: Actor.TYPES[1] });
  await Scene.create({ name: "Hall", tokens: [{ actorId: actor.id, actorLink: true }, { actorId: actor.id }] });
  await gm.give(actor.uuid, "Player 1");
  const [token, ...more] = owner.get(actor.uuid).getDependentTokens({ linked: true });
  expect(more).toEqual([]);
  await token.update({ "texture.src": "wren.svg" });
  await table.rest();
  expect(other.get(token.uuid).texture.src).toBe("wren.svg");

  table.allowError("lacks permission");
  await expect(other.get(token.uuid).update({ x: 1 })).rejects.toThrow("lacks permission");
});

test("a GM makes and activates Scenes in the sidebar, which a player does not have", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  await gm.globals.Scene.create({ name: "First" });
  const tab = gm.sidebar("scenes");
  await press(tab, "Create Scene");
  const dialog = gm.window("Create Scene");
  await field(dialog, "Name").fill("Cellar");
  await field(dialog, "Picture").fill("cellar.webp");
  await press(dialog, "Create Scene");
  const cellar = tab.locator(".directory-item").filter({ hasText: "Cellar" });
  await cellar.locator("summary").click();
  await press(cellar, "Activate");
  expect(await shown(player)).toEqual(["cellar.webp"]);
  await expect(player.page.getByRole("tab", { name: "Scenes" })).toHaveCount(0);
});
