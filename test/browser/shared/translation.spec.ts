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
  await press(de.OL.Welcome.characters);
  await expect(gm.window(de.OL.Welcome.characters).getByRole("listitem").first()).toBeVisible();
  expect(await gm.axe(gm.window(de.OL.Welcome.characters))).toEqual([]);
  expect(fetched).toEqual(["de.json", "de.json"]);
});
