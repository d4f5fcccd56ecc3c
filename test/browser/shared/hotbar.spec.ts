import { expect, test } from "../support/index.ts";
import { button, closeWindows, createDelver, createSurvivor, forget, itemOf, update } from "./cast.ts";

const slot = (seat, number) => seat.locator(`#hotbar [data-slot="${number}"]`);
const macroIn = (seat, number) => seat.evaluate((number) => game.user.hotbar[number], number);

async function dragToHotbar(seat, uuid, trait, number) {
  await button(await seat.open(uuid), trait).dragTo(slot(seat, number));
  await expect.poll(() => macroIn(seat, number)).toBeTruthy();
  await closeWindows(seat);
}

test("a delver's trait dragged to the hotbar rolls, under any later name, until it is gone", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const wren = await createDelver(gm, {}, "Player 1");
  await table.rest();
  await dragToHotbar(player, wren, "Lying", 1);
  await dragToHotbar(player, wren, "Lying", 2);
  expect(await player.evaluate(() => game.macros.map(({ name }) => name))).toEqual(["Lying"]);

  const flaw = await itemOf(player, wren, "Lying");
  await update(player, flaw, { name: "Bluffing" });
  await player.forceDice(6, 2);
  await slot(player, 2).click();
  await expect(gm.lastCard()).toContainText(/Failure.*both 4 or more.*Bluffing/s);

  await player.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), flaw);
  await slot(player, 2).click();
  await expect(player.notification()).toContainText("That trait is no longer on a character.");

  await dragToHotbar(player, wren, "Rope", 3);
  await gm.give(wren, "Player 1", "OBSERVER");
  await table.rest();
  await slot(player, 3).click();
  await expect(player.notification()).toContainText("You do not own Wren.");
  await expect(player.cards()).toHaveCount(1);
});

test("a survivor's trait on the hotbar begins an action with it, until it is forgotten", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  await dragToHotbar(gm, mara, "Stubborn", 1);
  await slot(gm, 1).click();
  await expect(gm.window("Mara").getByRole("checkbox", { checked: true })).toHaveText(["Stubborn"]);

  await closeWindows(gm);
  await forget(gm, mara, "Stubborn");
  await slot(gm, 1).click();
  await expect(gm.notification()).toContainText("“Stubborn” has been forgotten.");
});
