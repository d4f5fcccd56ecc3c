import { expect, test } from "../support/index.ts";
import { ask, button, panel, seatMara } from "./support.ts";

test("a second tap anywhere on Next or on Roll neither rolls nor confirms", async ({ table }) => {
  const { player, mara } = await seatMara(table);
  await ask(player, mara, "Cross the ward", "Smoke");
  for (const [name, next] of [
    ["Next", "Roll"],
    ["Roll", "Confirm"],
  ]) {
    const first = await button(panel(player), name).boundingBox();
    await button(panel(player), name).click();
    await expect(button(panel(player), next)).toBeVisible();
    const second = await button(panel(player), next).boundingBox();
    expect(first.x > second.x + second.width || second.x > first.x + first.width).toBe(true);
  }
});
