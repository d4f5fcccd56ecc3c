// Our side of dice that take time: a module's 3D dice, and dice entered by hand.
import { button } from "../support/controls.ts";
import { countCards, setSetting } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { ask, createSurvivor, panel, pay, rollPush, seatMara } from "../support/lethe.ts";

test("the panel waits for 3D dice, but not for ever, and placing throws none", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  // This stands where Dice So Nice does. Its dice tumble until `stopDice` is called.
  const animated = [];
  let stopDice;
  gm.game.dice3d = {
    waitFor3DAnimationByMessageID(id) {
      animated.push(id);
      return new Promise((stop) => (stopDice = stop));
    },
  };
  let cardUpdates = 0;
  gm.Hooks.on("updateChatMessage", () => cardUpdates++);

  const first = await rollPush(gm, mara, 3);
  await expect(panel(gm).getByRole("img", { name: "3" })).toHaveCount(0);
  stopDice();
  await button(panel(gm), "Confirm").click();
  await expect(gm.card(first)).toContainText("made 3 of 8");

  // In a background tab the animation never ends.
  const second = await rollPush(gm, mara, 2);
  await table.pass(20_000);
  await expect(panel(gm).getByRole("img", { name: "2" })).toBeVisible();
  expect([animated, cardUpdates]).toEqual([[first, second], 0]);
});

test("dice entered by hand are asked for once, and the survivor is checked again afterwards", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await setSetting(gm, "trackSize", 4);
  const { prototype } = player.globals.Roll;
  const { evaluate } = prototype;
  const asked = [];
  prototype.evaluate = async function (options) {
    await new Promise((enter) => asked.push(enter));
    return evaluate.call(this, options);
  };
  await ask(player, mara, "", "Smoke");
  await button(panel(player), "Next").click();
  for (let click = 0; click < 2; click++) await button(panel(player), "Roll").click();
  expect(asked.length).toBe(1);

  await pay(gm, mara, 4, "Nurse");
  asked[0]();
  await expect(player.notification("“Nurse” has been forgotten.")).toBeVisible();
  expect(countCards(gm, "action")).toBe(1);
});
