import { expect, test } from "../support/index.ts";
import { ask, button, countCards, createSurvivor, forgettingScreen, panel, pay, status, tick } from "./support.ts";

test("triple clicks at 500 ms lag make one roll, one charge and one forgetting", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  await pay(gm, mara, 5);
  await ask(gm, mara, "", "Smoke");
  await button(panel(gm), "Next").click();
  await tick(panel(gm), "Push").click();
  await gm.forceDice(4, 4);
  await table.setLag(500);
  for (const name of ["Roll", "Confirm"]) await button(panel(gm), name).click({ clickCount: 3 });
  for (const name of ["Forget Nurse", "Let “Nurse” go"])
    await button(forgettingScreen(gm), name).click({ clickCount: 3 });
  await expect(gm.lastCard()).toContainText("Mara forgets Nurse");
  await table.setLag(0);
  await table.rest();

  await gm.reload();
  expect(await status(gm, mara)).toMatchObject({ oblivion: 0, traits: ["Stubborn", "Mend"] });
  expect([await countCards(gm, "action"), await countCards(gm, "forgetting")]).toEqual([2, 1]);
});
