import { closeWindows } from "../support/controls.ts";
import { deleteDocument, itemUuid, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { createSurvivor, forget } from "../support/lethe.ts";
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
  await expect(gm.window("Mara").getByRole("checkbox", { checked: true })).toHaveText(["Stubborn"]);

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
