import { expect, test } from "../support/index.ts";
import {
  button,
  cardsWith,
  closeSheet,
  createDelvers,
  endScene,
  itemNames,
  rollEach,
  startScene,
  status,
} from "./support.ts";

test("a triple click on a slow line starts, rolls, ends and wounds once", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(table, gm, "Wren");
  const { campaign } = await startScene(table, gm, [wren], { dangerous: false });
  await endScene(table, gm);
  async function thrice(uuid, name) {
    const window = await gm.open(uuid);
    await table.setLag(500);
    await button(window, name).click({ clickCount: 3, delay: 50 });
    await table.setLag(0);
    await table.rest();
    await closeSheet(gm, uuid);
  }

  await thrice(campaign, "Start dangerous");
  await gm.forceDice(1, 1);
  await thrice(wren, "Climbing");
  expect(await status(gm)).toMatchObject({ actions: 1 });
  await rollEach(gm, wren, 1, 1);
  await thrice(campaign, "End scene");
  await thrice(campaign, "Wound: Wren");
  await thrice(wren, "Give up: Climbing");

  await expect(cardsWith(gm, "takes a wound")).toHaveCount(1);
  expect(await itemNames(gm, wren, "wound")).toEqual(["Climbing"]);
  expect(await itemNames(gm, campaign, "scene")).toHaveLength(2);
});
