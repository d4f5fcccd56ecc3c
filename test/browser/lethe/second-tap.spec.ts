import { expect, test } from "../support/index.ts";
import { seatMara } from "./support.ts";

test("a second tap anywhere on Begin an action lands on no button", async ({ table }) => {
  const { player, mara } = await seatMara(table);
  const sheet = await player.open(mara);
  const begin = sheet.getByRole("button", { name: "Begin an action" });
  const box = await begin.boundingBox();
  await begin.click();
  await expect(sheet.getByRole("button", { name: "Ask the table" })).toBeVisible();
  const buttons = await player.evaluate(({ x, y, width, height }) => {
    const parts = [0.05, 0.5, 0.95];
    const under = parts.flatMap((dx) => parts.map((dy) => document.elementFromPoint(x + width * dx, y + height * dy)));
    return under.flatMap((element) => element.closest("button")?.textContent ?? []);
  }, box);
  expect(buttons).toEqual([]);
});
