import { press } from "../support/controls.ts";
import { settled } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { bar, choice, pick, waiting, welcome } from "./support.ts";

const SYSTEM = "oubliettes-lethe";
const OUBLIETTES = "Ouroboros & Oubliettes";

const delver = (name, skill = "Rowing", credits = { author: "Ann Other", licence: "CC BY 4.0" }) => ({
  type: "delver",
  name,
  system: { description: "Of the river.", notes: "<p>SECRET notes</p>" },
  items: [{ type: "bonus", name: skill, system: { kind: "skill", description: "SECRET memory" } }],
  flags: { [SYSTEM]: { credits } },
});

async function makePack(gm, actors, label = "River folk", name = "river") {
  await gm.foundry.documents.collections.CompendiumCollection.createCompendium({ type: "Actor", label, name });
  return settled(gm, gm.globals.Actor.createDocuments(actors, { pack: `world.${name}` }));
}

const offerWindow = (gm) => gm.window("Make characters");
const tick = (within, name) => within.getByRole("checkbox", { name }).click();
const offered = (player) => choice(player).locator(".ol-ready-character .ol-heading").texts();

async function offerOnly(gm) {
  await press(welcome(gm, OUBLIETTES), "Make characters");
  await pick(waiting(gm), "Still choosing");
  await tick(offerWindow(gm), "River folk");
  await tick(offerWindow(gm), "Included with the game");
}

test("a compendium is offered only while it is ticked, with its title and credits", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  await makePack(gm, [delver("Odo"), { type: "npc", name: "SECRET villain" }, { type: "survivor", name: "Mara" }]);
  await press(welcome(gm, OUBLIETTES), "Write my own story");
  await press(bar(gm), "Make characters");
  expect(await offered(player)).toHaveLength(10);
  await expect(offerWindow(gm)).toContainText(/River folk\s+1 character\s+Included with the game\s+10 characters/);

  await tick(offerWindow(gm), "River folk");
  await expect(choice(player).getByRole("group", { name: "River folk" })).toContainText("By Ann Other · CC BY 4.0");
  await tick(offerWindow(gm), "Included with the game");
  expect(await offered(player)).toEqual(["Odo"]);
  await tick(offerWindow(gm), "River folk");
  await expect(choice(player)).not.toContainText("ready one");
  await press(choice(player), "Roll one for me");
  await expect(offerWindow(gm)).toHaveCount(0);
});

test("a player chooses without reading the compendium, and gets its secrets only with the character", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster");
  await makePack(gm, [delver("Odo"), delver("Ida", "Diving", { author: "Bo", licence: "" })]);
  const player = await table.join("Player 1");
  await offerOnly(gm);
  await expect(choice(player).getByRole("button", { name: "Ida" })).toContainText(/Good at\s+Diving\s+By Bo/);
  expect(player.game.packs.get("world.river").size).toBe(0);
  expect(
    (await choice(player).innerHTML()) + JSON.stringify(player.game.settings.get(SYSTEM, "sessionZero")),
  ).not.toMatch(/SECRET/);

  await pick(choice(player), "Odo");
  await table.rest();
  expect(player.game.user.character.system.notes).toContain("SECRET notes");
  await press(bar(player), "Choose another character");
  await pick(choice(player), "Ida");
  await table.rest();
  expect(player.game.user.character.name).toBe("Ida");
});

test("the choice follows a compendium that is edited or deleted", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [odo, ida] = await makePack(gm, [delver("Odo"), delver("Ida")]);
  await offerOnly(gm);
  await settled(gm, odo.items.contents[0].update({ name: "Punting" }));
  await expect(choice(player)).toContainText("Punting");
  await settled(gm, ida.delete());
  expect(await offered(player)).toEqual(["Odo"]);

  await settled(gm, gm.game.packs.get("world.river").deleteCompendium());
  await pick(choice(player), "Odo");
  await expect(choice(player).getByRole("status")).toContainText("no longer on offer");
  expect(gm.game.actors.size).toBe(0);
});

test("a pick that crosses an untick is granted only if the compendium is ticked again", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  await makePack(gm, [delver("Odo")]);
  await offerOnly(gm);
  await table.rest();
  player.hold();
  await pick(choice(player), "Odo");
  await tick(offerWindow(gm), "River folk");
  await table.rest();
  player.release();
  await expect(choice(player).getByRole("status")).toContainText("no longer on offer");
  await tick(offerWindow(gm), "River folk");
  await expect(choice(player)).toHaveCount(0);
  expect(player.game.user.character.name).toBe("Odo");
});

test("two hundred characters are searched by any of their words, or by compendium", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const crowd = Array.from({ length: 199 }, (_, index) => delver(`Rower ${index + 1}`));
  await makePack(gm, [...crowd, delver("Zoë", "Eel wrestling")]);
  await press(welcome(gm, OUBLIETTES), "Make characters");
  await pick(waiting(gm), "Still choosing");
  await tick(offerWindow(gm), "River folk");
  await expect(choice(player)).toContainText("210 characters");
  expect(await offered(player)).toHaveLength(40);
  await press(choice(player), "Show all 200");
  expect(await offered(player)).toHaveLength(210);
  const search = (text) => choice(player).getByRole("textbox", { name: "Search" }).fill(text);
  await search("EEL zoe");
  expect(await offered(player)).toEqual(["Zoë"]);
  await search("secret memory");
  await expect(choice(player)).toContainText("Nobody matches");
  await search("");
  await choice(player).locator("select").selectOption("Included with the game");
  expect(await offered(player)).toHaveLength(10);
});

for (const [title, type, pack, sample] of [
  [OUBLIETTES, "delver", "delvers", "Tuppence"],
  ["The Waters of Lethe", "survivor", "survivors", "Mr Pell"],
]) {
  test(`${title}: the Plan page takes ready characters, offers them at once and exports them`, async ({ table }) => {
    const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
    await press(welcome(gm, title), "Write my own story", "Make characters");
    const sheet = gm.window("My own story");
    const list = sheet.getByRole("group", { name: "Ready characters" });
    const odo = await settled(gm, gm.globals.Actor.create({ type, name: "Odo" }));
    const { uuid } = gm.game.packs.get(`${SYSTEM}.${pack}`).index.find(({ name }) => name === sample);
    for (const dropped of [odo.uuid, uuid, uuid, odo.uuid]) await gm.drop(dropped, sheet.locator(".ol-body"));
    expect(await list.locator(".ol-link").texts()).toEqual(["Odo", sample]);
    const names = await offered(player);
    expect([names.slice(0, 2), names.length, gm.game.actors.size]).toEqual([["Odo", sample], 11, 3]);
    await tick(list, "Included with the game");
    await press(list, "Take off this list: Odo");
    expect(await offered(player)).toEqual([sample]);

    await pick(choice(player), sample);
    await expect(list).toContainText("Played by Player 1");
    await press(sheet, "Copy as text");
    await table.rest();
    expect(await gm.clipboard()).toContain(sample);
    expect(await gm.clipboard()).not.toContain("Odo");

    await gm.give(odo.uuid, "Player 2");
    await gm.drop(odo.uuid, sheet.locator(".ol-body"));
    await expect(gm.notification()).toContainText("Odo has been played, or a player has owned them");
  });
}
