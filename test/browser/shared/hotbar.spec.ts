// What the macros then do is tested in test/node. Only a browser can drag.
import { expect, test } from "../support/index.ts";
import { button, closeWindows, createDelver, createSurvivor, panel } from "./cast.ts";

test("a trait of either game is dragged to the hotbar, and a click there uses it", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const slot = (number) => gm.locator(`#hotbar [data-slot="${number}"]`);
  for (const [number, uuid, trait] of [
    [1, await createDelver(gm), "Lying"],
    [2, await createSurvivor(gm), "Stubborn"],
  ]) {
    await button(await gm.open(uuid), trait).dragTo(slot(number));
    await expect.poll(() => gm.evaluate((number) => game.user.hotbar[number], number)).toBeTruthy();
    await closeWindows(gm);
    await slot(number).click();
  }
  await expect(gm.lastCard()).toContainText("Lying");
  await expect(panel(gm).getByRole("listitem")).toHaveText(["Stubborn"]);
});
