import { join } from "node:path";
import { ROOT } from "../../../tools/project.ts";
import { closeWindows, field, press } from "../support/controls.ts";
import { addItem, deleteDocument, itemUuid, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { createSurvivor, forget, panel } from "../support/lethe.ts";
import { createDelvers } from "../support/oubliettes.ts";

const run = (client, number) => client.hotbarSlot(number).getByRole("button").click();

async function dragToHotbar(client, uuid, trait, number) {
  await client.drop(itemUuid(client, uuid, trait), client.hotbarSlot(number));
  expect(client.game.user.hotbar[number]).toBeTruthy();
}

test("a delver's trait dragged to the hotbar rolls, under any later name, until it is gone", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  await dragToHotbar(player, wren, "Lying", 1);
  await dragToHotbar(player, wren, "Lying", 2);
  expect(player.game.macros.map(({ name }) => name)).toEqual(["Lying"]);

  const flaw = itemUuid(player, wren, "Lying");
  await update(player, flaw, { name: "Bluffing" });
  player.forceDice(6, 2);
  await run(player, 2);
  await expect(gm.lastCard()).toContainText(/Failure.*both 4 or more.*Bluffing/s);

  await deleteDocument(player, flaw);
  await run(player, 2);
  await expect(player.notification()).toContainText("That trait is no longer on a character.");

  await dragToHotbar(player, wren, "Rope", 3);
  await gm.give(wren, "Player 1", "OBSERVER");
  await run(player, 3);
  await expect(player.notification()).toContainText("You do not own Wren.");
  await expect(player.cards()).toHaveCount(1);
});

test("a survivor's trait on the hotbar begins an action with it, until it is forgotten", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  await dragToHotbar(gm, mara, "Stubborn", 1);
  await run(gm, 1);
  await expect(panel(gm).getByRole("listitem")).toHaveText(["Stubborn"]);

  await closeWindows(gm);
  await forget(gm, mara, "Stubborn");
  await run(gm, 1);
  await expect(gm.notification()).toContainText("“Stubborn” has been forgotten.");
});

test("a locked hotbar takes no macro", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  const trait = itemUuid(player, wren, "Rope");
  for (const [locked, macros] of [
    [true, 0],
    [false, 1],
  ]) {
    player.ui.hotbar.locked = locked;
    await player.drop(trait, player.hotbarSlot(1));
    expect(player.game.macros.size).toBe(macros);
  }
});

const macroIn = (client, number) => client.game.macros.get(client.game.user.hotbar[number]);

const CHARACTERS = {
  delver: async (gm) => ({ uuid: (await createDelvers(gm, "Wren"))[0], traits: ["Climbing", "Rope", "Lying"] }),
  survivor: async (gm) => ({ uuid: await createSurvivor(gm, "Player 1"), traits: ["Nurse", "Stubborn", "Mend"] }),
};

for (const [type, create] of Object.entries(CHARACTERS)) {
  async function fillHotbar(table) {
    const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
    const { uuid, traits } = await create(gm);
    for (const [index, trait] of traits.entries()) await dragToHotbar(player, uuid, trait, index + 1);
    const items = traits.map((trait) => itemUuid(gm, uuid, trait));
    return { gm, player, uuid, items, slots: (key) => [1, 2, 3].map((number) => macroIn(player, number)[key]) };
  }

  test(`a ${type}'s slots follow a rewording, even one made while away, unless the user named them`, async ({
    table,
  }) => {
    const { gm, player, uuid, items, slots } = await fillHotbar(table);
    await dragToHotbar(gm, uuid, gm.get(items[0]).name, 1);
    await update(player, macroIn(player, 3).uuid, { name: "My own" });
    await update(gm, items[0], { name: "First" });
    await expect(player.hotbarSlot(1).getByRole("button", { name: "First" })).toBeVisible();

    await player.close();
    for (const [index, item] of items.entries()) await update(gm, item, { name: `Trait ${index + 1}` });
    expect(macroIn(gm, 1).name).toBe("Trait 1");
    await player.reload();
    expect(slots("name")).toEqual(["Trait 1", "Trait 2", "My own"]);
    await player.reload();
    expect(player.writes).toEqual([]);
  });

  test(`a ${type}'s slots have icons that differ, and a chosen picture stays`, async ({ table }) => {
    const { gm, player, items, slots } = await fillHotbar(table);
    expect(new Set(slots("img")).size).toBe(3);
    await update(player, macroIn(player, 2).uuid, { img: "icons/for-the-slot.webp" });
    for (const item of items.slice(0, 2)) await update(gm, item, { img: "icons/for-the-trait.webp" });
    expect(slots("img").slice(0, 2)).toEqual(["icons/for-the-trait.webp", "icons/for-the-slot.webp"]);
  });
}

test("traits of one kind have icons that differ too", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(gm, "Wren");
  for (const type of ["bonus", "bonus", "flaw", "flaw", "wound", "wound"]) {
    await addItem(gm, wren, { type, name: `Trait ${gm.get(wren).items.size}` });
  }
  const traits = gm.get(wren).items.filter(({ type }) => type !== "goal");
  for (const [index, { name }] of traits.entries()) await dragToHotbar(gm, wren, name, index + 1);
  expect(new Set(gm.game.macros.map(({ img }) => img)).size).toBe(9);
});

for (const [name, before] of Object.entries({ Scaling: {}, "My own": { name: "My own" } })) {
  test(`a macro from 0.1.0 whose trait was reworded while its user was away reads "${name}"`, async ({ table }) => {
    await table.load(join(ROOT, "test/fixtures/worlds/0.1.0.json"));
    const gm = await table.join("Gamemaster");
    const [{ uuid, command, img }] = gm.game.macros.contents;
    await update(gm, uuid, before);
    await update(gm, /"(.+)"/.exec(command)[1], { name: "Scaling" });
    const macro = (await table.join("Player 1")).get(uuid);
    expect(macro).toMatchObject({ name, command });
    expect(macro.img).not.toBe(img);
  });
}

test("a click on the hotbar waits for the field just left", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(gm, "Wren");
  await dragToHotbar(gm, wren, "Rope", 1);
  const sheet = await gm.open(wren);
  await press(sheet, "Edit traits");
  await field(sheet, "Name").fill("Wren the Bold");
  gm.hold();
  await run(gm, 1);
  gm.release();
  await expect(gm.lastCard()).toContainText("Wren the Bold");
});

test("a vetoed drag to the hotbar says so, and the next leaves one macro", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(gm, "Wren");
  for (const [nth, trait] of [
    [1, "Rope"],
    [2, "Lying"],
  ]) {
    await table.pass(60_000);
    gm.vetoWrite(nth);
    await gm.drop(itemUuid(gm, wren, trait), gm.hotbarSlot(nth));
    await expect(gm.notification()).toContainText("Foundry did not save that");
    await dragToHotbar(gm, wren, trait, nth);
    expect(gm.game.macros.size).toBe(nth);
  }
});
