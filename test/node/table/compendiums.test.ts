import { field, press } from "../support/controls.ts";
import { expect, test, type Client } from "../support/index.ts";

async function createPack(gm: Client, label: string) {
  await press(gm.sidebar("compendium"), "Create Compendium");
  const dialog = gm.window("Create Compendium");
  await field(dialog, "Name").fill(label);
  await dialog.locator("select").selectOption("Journal Entry");
  await press(dialog, "Create Compendium");
}

test("a world compendium takes only its own kind, and what is dragged out of it is imported", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await createPack(gm, "Lore");
  await press(gm.sidebar("compendium"), "Lore");
  for (const kind of ["JournalEntry", "RollTable"])
    await gm.drop((await gm.globals[kind].create({ name: kind })).uuid, gm.window("Lore"));
  const { contents } = gm.game.packs.get("world.lore").index;
  expect(contents.map(({ name }) => name)).toEqual(["JournalEntry"]);

  await gm.drop(contents[0].uuid, gm.sidebar("journal"));
  expect(gm.game.journal.map(({ _stats }) => _stats.compendiumSource)).toEqual([null, contents[0].uuid]);
});

test("a compendium can be named in any script, but not twice alike", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  for (const label of ["物語", "伝説", "物語"]) await createPack(gm, label);
  await expect(gm.notification()).toContainText("already has");
  expect(gm.game.packs.filter(({ locked }) => !locked).map(({ title }) => title)).toEqual(["物語", "伝説"]);
});
