// Our side of dice that take time: a module's 3D dice, and dice entered by hand.
import { expect, test } from "../support/index.ts";
import { button, countCards, createSurvivor, die, field, pay, rollPush, seatMara } from "./support.ts";
import { setSetting } from "./support.ts";

/** Stands where Dice So Nice does. Its dice tumble until `stopDice` is called. */
const addDiceModule = (seat) =>
  seat.evaluate(() => {
    globalThis.animated = [];
    game.dice3d = {
      waitFor3DAnimationByMessageID(id) {
        animated.push(id);
        return new Promise((stop) => (globalThis.stopDice = stop));
      },
    };
  });

test("the sheet waits for 3D dice, but not for ever, and placing throws none", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  const sheet = await gm.open(mara);
  await addDiceModule(gm);
  await gm.evaluate(() => {
    globalThis.cardUpdates = 0;
    Hooks.on("updateChatMessage", () => cardUpdates++);
  });

  const first = await rollPush(gm, mara, 3);
  await gm.evaluate(() => new Promise((drawn) => setTimeout(() => requestAnimationFrame(drawn))));
  expect(await die(sheet, 3).count()).toBe(0);
  await gm.evaluate(() => stopDice());
  for (const name of ["Place highest", "Confirm"]) await button(sheet, name).click();
  await expect(gm.card(first)).toContainText("made 3 of 8");

  // In a background tab the animation never ends.
  const second = await rollPush(gm, mara, 2);
  await expect(die(sheet, 2)).toBeVisible({ timeout: 20_000 });
  expect(await gm.evaluate(() => [animated, cardUpdates])).toEqual([[first, second], 0]);
});

test("dice entered by hand are asked for once, and the survivor is checked again afterwards", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await setSetting(gm, "trackSize", 4);
  await player.evaluate(() => {
    const evaluate = Reflect.get(Roll.prototype, "evaluate");
    globalThis.asked = [];
    Roll.prototype.evaluate = async function (options) {
      await new Promise((enter) => asked.push(enter));
      return evaluate.call(this, options);
    };
  });
  const sheet = await player.open(mara);
  await button(sheet, "Nurse").click();
  await field(sheet, "What could go wrong?").fill("Smoke");
  for (let click = 0; click < 2; click++) await button(sheet, "Roll").click();
  expect(await player.evaluate(() => asked.length)).toBe(1);

  await pay(gm, mara, 4, "Nurse");
  await table.rest();
  await player.evaluate(() => asked[0]());
  await expect(player.notification("“Nurse” has been forgotten.")).toBeVisible();
  expect(await countCards(gm, "action")).toBe(1);
});
