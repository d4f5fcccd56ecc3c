// Our side of Dice So Nice and of Foundry's manual dice entry. Neither is imitated: each is only a wait.
import { expect, test } from "../support/index.ts";
import {
  addWound,
  button,
  createDelvers,
  endScene,
  messageCount,
  meter,
  odds,
  press,
  roll,
  row,
  startScene,
  status,
} from "./support.ts";

/** 3D dice tumble until the test calls `stopDice`. */
const showDice = (seat) =>
  seat.evaluate(() => {
    globalThis.awaited = [];
    const stopped = new Promise((stop) => (globalThis.stopDice = stop));
    game.dice3d = {
      waitFor3DAnimationByMessageID(id) {
        awaited.push(id);
        return stopped;
      },
    };
  });

/** Each trial waits until the test calls `enterDice`. */
const askForDice = (seat) =>
  seat.evaluate(() => {
    globalThis.prompts = 0;
    const { prototype } = CONFIG.Dice.rolls.find(({ name }) => name === "TrialRoll");
    prototype.evaluate = async function (options) {
      prompts += 1;
      await new Promise((enter) => (globalThis.enterDice = enter));
      return Roll.prototype.evaluate.call(this, options);
    };
  });

test("the tally, the odds and a shed scar wait for 3D dice to stop", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(table, gm, "Wren");
  await addWound(gm, wren, "Limp");
  const { campaign } = await startScene(table, gm, [wren]);
  const [tracker, sheet] = [await gm.open(campaign), await gm.open(wren)];
  await showDice(gm);
  // The wait is bounded, and a slow machine must not run it out.
  await gm.evaluate(() => {
    const later = setTimeout;
    globalThis.setTimeout = (task, delay) => (delay > 2000 ? 0 : later(task, delay));
  });

  const id = await roll(player, wren, [6, 6], "Limp");
  await table.rest();
  await expect(meter(tracker)).toHaveText(/^0 successes.* 2 actions left/);
  await expect(odds(tracker).first()).toHaveText("13% Failure");
  await expect(row(tracker, "Wren")).toContainText("Scar: Limp");
  await expect(button(sheet, "Limp")).toBeVisible();
  await expect(gm.locator("[aria-live]", { hasText: "Wren: Success" })).toHaveCount(0);

  await gm.evaluate(() => stopDice());
  await expect(meter(tracker)).toHaveText(/^1 success/);
  for (const window of [tracker, sheet]) await expect(window).not.toContainText("Limp");
  await endScene(table, gm);
  expect(await gm.evaluate(() => awaited)).toEqual([id]);
});

test("3D dice that never stop, as in a background tab, do not hold the tally for ever", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(table, gm, "Wren");
  const { campaign } = await startScene(table, gm, [wren]);
  const tracker = await gm.open(campaign);
  await showDice(gm);
  const id = await roll(gm, wren, [6]);
  await expect(meter(tracker)).toHaveText(/^1 success/, { timeout: 30_000 });
  expect(await gm.evaluate(() => awaited)).toEqual([id]);
});

test("dice entered by hand are asked for once, and all is checked again after the wait", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(table, gm, "Wren");
  await startScene(table, gm, [wren]);
  const sheet = await player.open(wren);
  await askForDice(player);
  async function enterDice() {
    await table.rest();
    await player.forceDice(6, 6);
    await player.evaluate(() => enterDice());
    await table.rest();
  }

  await press(table, sheet, "Climbing", "Climbing");
  expect(await status(gm)).toMatchObject({ actions: 0 });
  await enterDice();
  expect(await player.evaluate(() => prompts)).toBe(1);
  expect(await status(gm)).toMatchObject({ actions: 1, successes: 1 });

  const before = await messageCount(gm);
  await press(table, sheet, "Rope");
  await addWound(gm, wren, "Rope");
  await enterDice();
  await expect(player.notification("“Rope” is out of use")).toBeVisible();
  expect(await messageCount(gm)).toBe(before);

  // A roll belongs to the scene in which it was begun, and takes no action from the next.
  await press(table, sheet, "Climbing");
  await endScene(table, gm);
  await startScene(table, gm, [wren], { name: "The next" });
  await enterDice();
  await expect(gm.lastCard()).toContainText("Did not count: the scene had ended.");
  expect(await status(gm)).toMatchObject({ actions: 0 });
});
