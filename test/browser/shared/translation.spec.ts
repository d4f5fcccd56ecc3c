import de from "../../../lang/de.json" with { type: "json" };
import { expect, test } from "../support/index.ts";

const GAME = "Ouroboros & Oubliettes";

test("a translation is fetched once, on first use, and again after a failure", async ({ table }) => {
  const fetched = [];
  const prepare = (page) =>
    page.route("**/translations/*", (route) => {
      fetched.push(route.request().url().split("/").at(-1));
      return fetched.length > 1 ? route.continue() : route.fulfill({ body: "cut off" });
    });
  const gm = await table.join("Gamemaster", { language: "de", prepare });
  const press = (name) => gm.getByRole("group", { name: GAME }).getByRole("button", { name, exact: true }).click();
  expect(fetched).toEqual([]);

  await press(de.OL.Welcome.adventure);
  await expect(gm.notification(de.OL.Refusal.notLoaded)).toBeVisible();
  expect(await gm.evaluate(() => game.actors.size)).toBe(0);

  await press(de.OL.Welcome.rules);
  await expect(gm.window(GAME)).toContainText("Owen K.C. Stephens");
  await expect(gm.window(GAME)).not.toContainText("Our rulings");
  expect(fetched).toEqual(["de.json", "de.json"]);
});

test("a link in a detached guide opens its table in German", async ({ table }) => {
  const gm = await table.join("Gamemaster", { language: "de" });
  await gm.getByRole("group", { name: GAME }).getByRole("button", { name: de.OL.Welcome.adventure }).click();
  const link = 'a[data-id="delverScar000000"]';
  await expect(gm.locator(link)).toBeAttached();
  const [detached] = await Promise.all([
    gm.waitForEvent("popup"),
    gm.evaluate(() => void game.journal.contents[0].sheet.detachWindow()),
  ]);
  await detached.locator(link).click();
  const name = await gm.evaluate(async () => {
    const words = await (await fetch("systems/oubliettes-lethe/translations/de.json")).json();
    return words["oubliettes-tables"].delverScar000000.name;
  });
  await expect(gm.window(name)).toBeVisible();
});
