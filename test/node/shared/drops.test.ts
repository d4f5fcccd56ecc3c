import { press } from "../support/controls.ts";
import { createDocument, itemNames, itemUuid, stored } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { answerField, createSurvivor, panel } from "../support/lethe.ts";
import { createDelvers, row, startScene } from "../support/oubliettes.ts";

async function createFolder(gm, name, contents = [], parent = null) {
  const uuid = await createDocument(gm, "Folder", { name, type: "Item", folder: parent && gm.get(parent).id });
  for (const item of contents) await createDocument(gm, "Item", { ...item, folder: gm.get(uuid).id });
  return uuid;
}

/** Every kind of place that takes a drop: the three actor sheets, a row of the tracker, and Lethe's panel. */
async function dropTargets(gm) {
  const [[wren], mara] = [await createDelvers(gm, "Wren"), await createSurvivor(gm)];
  const { campaign } = await startScene(gm, [wren]);
  const [delver, survivor, tracker] = [await gm.open(wren), await gm.open(mara), await gm.open(campaign)];
  await press(survivor, "Begin an action");
  await press(panel(gm), "Ask the table");
  return { wren, campaign, targets: { delver, survivor, tracker, row: row(tracker, "Wren"), panel: answerField(gm) } };
}

test("an active effect and an empty folder are refused wherever they are dropped", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const { wren, targets } = await dropTargets(gm);
  const effects = [{ _id: "effect0000000001", name: "Blessed" }];
  const effect = `${await createDocument(gm, "Item", { type: "bonus", name: "Relic", effects })}.ActiveEffect.${effects[0]._id}`;
  const empty = await createFolder(gm, "Unsorted");
  const before = table.snapshot();
  for (const target of Object.values(targets)) {
    await table.pass(60_000);
    for (const uuid of [effect, empty]) await gm.drop(uuid, target);
    expect((await gm.notifications().texts()).toSorted()).toEqual([
      "These games have no active effects, so “Blessed” was not added.",
      "“Unsorted” holds nothing that can be dropped here.",
    ]);
  }
  expect(table.snapshot()).toBe(before);

  const rope = itemUuid(gm, wren, "Rope");
  await gm.drop(effect, await gm.open(rope));
  expect((await stored(gm, rope)).effects).toEqual([]);
  await expect(gm.notifications()).toHaveCount(table.generation === 14 ? 3 : 2);
});

test("a folder gives a sheet all that fits, subfolders included, and one warning for the rest", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(gm, "Wren");
  const folder = await createFolder(gm, "Loot", [
    { type: "bonus", name: "Axe", sort: 4 },
    { type: "bonus", name: "Whistle", sort: 3 },
    { type: "threat", name: "Fog", sort: 1 },
    { type: "threat", name: "Rain", sort: 2 },
  ]);
  await createFolder(gm, "Deeper", [{ type: "bonus", name: "Map" }], folder);
  await gm.drop(folder, await gm.open(wren));
  expect(itemNames(gm, wren, "bonus")).toEqual(["Climbing", "Rope", "Whistle", "Axe", "Map"]);
  await expect(gm.notifications()).toHaveText([/“Fog” is none of these/]);
});

test("a folder gives its contents to a row and to Lethe's panel", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const { campaign, targets } = await dropTargets(gm);
  const named = (type, ...names) => names.map((name) => ({ type, name }));
  await gm.drop(await createFolder(gm, "Act two", named("scene", "Gate", "Vault")), targets.row);
  expect(itemNames(gm, campaign, "scene")).toEqual(["The shaft", "Gate", "Vault"]);
  await gm.drop(await createFolder(gm, "Weather", named("threat", "Fog", "Rain")), targets.panel);
  await expect(panel(gm).getByRole("checkbox", { checked: true })).toHaveCount(2);
  await expect(gm.notifications()).toHaveCount(0);
});

test("a folder stops at a write that is never answered", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(gm, "Wren");
  const flaws = ["Gout", "Pride"].map((name) => ({ type: "flaw", name }));
  const folder = await createFolder(gm, "Flaws", flaws);
  gm.neverAnswerWrite(1);
  await gm.drop(folder, await gm.open(wren));
  await table.pass(10_000);
  await expect(gm.notifications()).toHaveText([/Foundry has not answered/]);
  expect(itemNames(gm, wren, "flaw")).toEqual(["Lying"]);
});
