import { expect, test } from "../support/index.ts";
import {
  addWound,
  answer,
  box,
  button,
  cardsWith,
  correct,
  createDelvers,
  endScene,
  enter,
  expectFaces,
  itemNames,
  meter,
  press,
  roll,
  rollEach,
  row,
  startScene,
  status,
  tick,
} from "./support.ts";

test("the GM flips, voids and counts an action without a reroll, each with a line in chat", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(table, gm, "Wren");
  const { campaign } = await startScene(table, gm, [wren]);
  const [tracker, watching] = [await gm.open(campaign), await player.open(campaign)];
  const id = await roll(player, wren, [2]);

  for (const [correction, line, standing, card] of [
    ["Flip", "turns an action of Wren into a success", /^1 success.* 2 actions left/, /Success.*overruled the dice/s],
    ["Void", "voids an action of Wren", /^0 successes.* 3 actions left/, /the GM voided it/],
    ["Count it", "counts an action of Wren", /^1 success.* 2 actions left/, /^(?!.*Did not count)/s],
    ["Flip", "turns an action of Wren into a failure", /^0 successes.* 2 actions left/, /Failure(?!.*overruled)/s],
    ["Flip", "turns an action of Wren into a success", /^1 success.* 2 actions left/, /Success/],
  ]) {
    await correct(table, tracker, "Wren", 1, correction);
    await expect(player.lastCard()).toContainText(line);
    await expect(meter(watching)).toHaveText(standing);
    await expect(player.card(id)).toContainText(card);
    await expectFaces(player.card(id), 2);
  }
  expect(await gm.evaluate(() => game.messages.filter(({ rolls }) => rolls.length).length)).toBe(1);
});

test("a roll past the allowance or from outside is shown, and counts only if the GM says so", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren, osk] = await createDelvers(table, gm, "Wren", "Osk");
  await addWound(gm, wren, "Limp");
  const { campaign } = await startScene(table, gm, [wren]);
  const tracker = await gm.open(campaign);
  await rollEach(gm, wren, 1, 1, 1);
  const [extra, outside] = [await roll(gm, wren, [6, 6], "Limp"), await roll(gm, osk, [6])];

  await expect(gm.card(extra)).toContainText("Did not count: no actions were left.");
  await expect(gm.card(outside)).toContainText("Did not count: not in the scene.");
  await expect(row(tracker, "Wren")).toContainText("Scar: Limp");
  expect(await status(gm)).toMatchObject({ players: 1, actions: 3, successes: 0 });

  await press(table, gm.card(extra), "Count it");
  await expect(gm.card(extra)).toContainText("A scar is shed: Limp");
  await correct(table, tracker, "Osk", 1, "Count it");
  expect(await status(gm)).toMatchObject({ players: 1, actions: 5, successes: 2 });
});

test("voiding or flipping the roll that shed a scar brings the scar back", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(table, gm, "Wren");
  await addWound(gm, wren, "Limp");
  const { campaign } = await startScene(table, gm, [wren]);
  const [tracker, sheet] = [await gm.open(campaign), await player.open(wren)];
  const id = await roll(player, wren, [4, 4], "Limp");
  await expect(button(sheet, "Limp")).toHaveCount(0);

  for (const [correction, scars] of [
    ["Void", 1],
    ["Count it", 0],
    ["Flip", 1],
  ]) {
    await correct(table, tracker, "Wren", 1, correction);
    await expect(button(sheet, "Limp")).toHaveCount(scars);
    await expect(player.card(id).getByText("A scar is shed")).toHaveCount(1 - scars);
  }
});

test("the GM edits who is in the scene and how many actions each has", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren, osk, ilse] = await createDelvers(table, gm, "Wren", "Osk", "Ilse");
  const { campaign } = await startScene(table, gm, [wren, osk]);
  const tracker = await gm.open(campaign);
  await rollEach(gm, osk, 6, 6);

  await tick(tracker, "In the scene: Osk").click();
  await expect(gm.lastCard()).toContainText("Osk leaves the scene.");
  await expect(meter(tracker)).toHaveText("0 successes: a failure. 1 more to draw, 3 actions left.");
  await table.rest();
  await tick(tracker, "In the scene: Osk").click();
  await expect(gm.lastCard()).toContainText("Osk joins the scene.");
  await gm.drop(ilse, row(tracker, "Wren"));
  await expect(gm.lastCard()).toContainText("Ilse joins the scene.");
  await expect(meter(tracker)).toHaveText("2 successes: a failure. 1 more to draw, 7 actions left.");

  const allowance = tracker.getByRole("spinbutton", { name: "Actions each" });
  for (const wrong of ["21", "0", "2.5"]) {
    await enter(table, allowance, wrong);
    await expect(gm.notification(`“${wrong}” is not a whole number from 1 to 20.`)).toBeVisible();
    await expect(allowance).toHaveValue("3");
  }
  await enter(table, allowance, "20");
  await expect(cardsWith(gm, "Actions for each delver in this scene")).toHaveText([/: 20\./]);
  await expect(meter(tracker)).toHaveText("2 successes: a failure. 1 more to draw, 58 actions left.");
});

test("reopening a scene takes back its wounds, and then its reward", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(table, gm, "Wren");
  await addWound(gm, wren, "An old limp");
  const { campaign } = await startScene(table, gm, [wren]);
  const [tracker, sheet] = [await gm.open(campaign), await player.open(wren)];
  await rollEach(player, wren, 1, 1, 1);
  await endScene(table, gm);
  await press(table, sheet, "Volunteer", "Give up: Rope");
  await press(table, tracker, "End the campaign", "Reopen");
  await answer(table, gm, "Reopening takes back", "Yes");

  await expect(player.lastCard()).toContainText("The GM reopens “The shaft”");
  await expect(cardsWith(player, "The GM has since reopened this scene.")).toHaveCount(1);
  await expect(tracker).not.toContainText("campaign is lost");
  expect(await itemNames(player, wren, "wound")).toEqual(["An old limp"]);
  expect(await status(player)).toMatchObject({ actions: 3, successes: 0 });

  for (const nth of [1, 2, 3]) await correct(table, tracker, "Wren", nth, "Flip");
  await press(table, tracker, "End scene");
  await expect(player.lastCard()).toContainText("BIG win");
  await enter(table, box(tracker, "Name the reward"), "Crown");
  await expect(button(sheet, "Crown")).toBeVisible();
  await press(table, tracker, "Reopen");
  await answer(table, gm, "Reopening takes back", "Yes");
  expect(await itemNames(player, wren, "bonus")).toEqual(["Climbing", "Rope"]);
});

test("a scene can be reopened and played on after the next one was opened by mistake", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(table, gm, "Wren");
  const { campaign } = await startScene(table, gm, [wren]);
  const tracker = await gm.open(campaign);
  await press(table, tracker, "Act for Wren", "Automatic success");
  await endScene(table, gm);
  await press(table, tracker, "Start casual", "Goal advanced in this scene: Wren", "Put back", "Reopen");
  await expect(row(tracker, "Wren")).not.toContainText("1 step");
  await expect(meter(tracker)).toHaveText("1 success: a draw. 1 more to win, 2 actions left.");

  await press(table, tracker, "Act for Wren", "Automatic success");
  await expect(meter(tracker)).toHaveText("2 successes: a win. 1 more for a BIG win, 1 action left.");
  await expect(cardsWith(gm, "Wren succeeds without a roll.")).toHaveCount(2);
});
