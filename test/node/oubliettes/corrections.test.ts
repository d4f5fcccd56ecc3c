import { answer, button, cardsWith, enter, field, press, shortcut } from "../support/controls.ts";
import { itemNames } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import {
  addWound,
  behind,
  changes,
  correct,
  createDelvers,
  endScene,
  expectFaces,
  expectRows,
  meter,
  rollEach,
  rollTrial,
  row,
  sceneStatus,
  startScene,
  toggleGoal,
  toggleInScene,
} from "../support/oubliettes.ts";

test("the GM flips, voids and counts an action without a reroll, each with a line in chat", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  const { campaign } = await startScene(gm, [wren]);
  const [tracker, watching] = [await gm.open(campaign), await player.open(campaign)];
  const id = await rollTrial(player, wren, [2]);

  for (const [correction, line, standing, card] of [
    ["Flip", "turns an action of Wren into a success", /^1 success.* 2 actions left/, /Success.*overruled the dice/s],
    ["Void", "voids an action of Wren", /^Nobody has acted yet.* 3 actions left/, /the GM voided it/],
    ["Count it", "counts an action of Wren", /^1 success.* 2 actions left/, /^(?!.*Did not count)/s],
    ["Flip", "turns an action of Wren into a failure", /^0 successes.* 2 actions left/, /Failure(?!.*overruled)/s],
    ["Flip", "turns an action of Wren into a success", /^1 success.* 2 actions left/, /Success/],
  ]) {
    await correct(tracker, "Wren", 1, correction);
    await expect(player.lastCard()).toContainText(line);
    await expect(meter(watching)).toHaveText(standing);
    await expect(player.card(id)).toContainText(card);
    await expectFaces(player.card(id), 2);
  }
  expect(gm.game.messages.filter(({ rolls }) => rolls.length).length).toBe(1);
});

test("a roll past the allowance or from outside is shown, and counts only if the GM says so", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren, osk] = await createDelvers(gm, "Wren", "Osk");
  await addWound(gm, wren, "Limp");
  const { campaign } = await startScene(gm, [wren]);
  const tracker = await gm.open(campaign);
  await rollEach(gm, wren, 1, 1, 1);
  const [extra, outside] = [await rollTrial(gm, wren, [6, 6], "Limp"), await rollTrial(gm, osk, [6])];

  await expect(gm.card(extra)).toContainText("Did not count: no actions were left.");
  await expect(gm.card(outside)).toContainText("Did not count: not in the scene.");
  await expect(row(tracker, "Wren")).toContainText("Scar: Limp");
  expect(sceneStatus(gm)).toMatchObject({ players: 1, actions: 3, successes: 0 });

  await press(gm.card(extra), "Count it");
  await expect(gm.card(extra)).toContainText("A scar is shed: Limp");
  await correct(tracker, "Osk", 1, "Count it");
  expect(sceneStatus(gm)).toMatchObject({ players: 1, actions: 5, successes: 2 });
});

test("voiding or flipping the roll that shed a scar brings the scar back", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  await addWound(gm, wren, "Limp");
  const { campaign } = await startScene(gm, [wren]);
  const [tracker, sheet] = [await gm.open(campaign), await player.open(wren)];
  const id = await rollTrial(player, wren, [4, 4], "Limp");
  await expect(button(sheet, "Limp")).toHaveCount(0);

  for (const [correction, scars] of [
    ["Void", 1],
    ["Count it", 0],
    ["Flip", 1],
  ]) {
    await correct(tracker, "Wren", 1, correction);
    await expect(button(sheet, "Limp")).toHaveCount(scars);
    await expect(player.card(id).getByText("A scar is shed")).toHaveCount(1 - scars);
  }
});

test("the GM edits who is in the scene and how many actions each has", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren, osk, ilse] = await createDelvers(gm, "Wren", "Osk", "Ilse");
  const { campaign } = await startScene(gm, [wren, osk]);
  const tracker = await gm.open(campaign);
  await rollEach(gm, osk, 6, 6);

  await toggleInScene(tracker, "Osk");
  await expect(gm.lastCard()).toContainText("Osk leaves the scene.");
  await expect(meter(tracker)).toHaveText("2 successes: a win. 1 more for a BIG win, 3 actions left.");
  await toggleInScene(tracker, "Osk");
  await expect(gm.lastCard()).toContainText("Osk joins the scene.");
  await gm.drop(ilse, row(tracker, "Wren"));
  await expect(gm.lastCard()).toContainText("Ilse joins the scene.");
  await expect(meter(tracker)).toHaveText("2 successes so far. 1 more to draw, 7 actions left.");

  const allowance = (await changes(tracker)).getByRole("spinbutton", { name: "Actions each" });
  for (const wrong of ["21", "0", "2.5"]) {
    await enter(allowance, wrong);
    await expect(gm.notification(`“${wrong}” is not a whole number from 1 to 20.`)).toBeVisible();
    await expect(allowance).toHaveValue("3");
  }
  await enter(allowance, "20");
  await expect(cardsWith(gm, "Actions for each delver in this scene")).toHaveText([/: 20\./]);
  await expect(meter(tracker)).toHaveText("2 successes so far. 1 more to draw, 58 actions left.");
});

test("reopening a scene takes back its wounds, and then its reward", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  await addWound(gm, wren, "An old limp");
  const { campaign } = await startScene(gm, [wren]);
  const [tracker, sheet] = [await gm.open(campaign), await player.open(wren)];
  await rollEach(player, wren, 1, 1, 1);
  await endScene(gm);
  await press(sheet, "Volunteer", "Give up: Rope");
  await press(tracker, "End the campaign", "Scene", "Reopen");
  await answer(gm, "Reopening takes back", "Yes");

  await expect(player.lastCard()).toContainText("The GM reopens “The shaft”");
  await expect(cardsWith(player, "The GM has since reopened this scene.")).toHaveCount(1);
  await expect(tracker).not.toContainText("campaign is lost");
  expect(itemNames(player, wren, "wound")).toEqual(["An old limp"]);
  expect(sceneStatus(player)).toMatchObject({ actions: 3, successes: 0 });

  for (const nth of [1, 2, 3]) await correct(tracker, "Wren", nth, "Flip");
  await press(tracker, "End scene");
  await expect(player.lastCard()).toContainText("BIG win");
  await enter(field(tracker, "Name the reward"), "Crown");
  await expect(button(sheet, "Crown")).toBeVisible();
  await press(tracker, "Reopen");
  await answer(gm, "Reopening takes back", "Yes");
  expect(itemNames(player, wren, "bonus")).toEqual(["Climbing", "Rope"]);
});

test("a scene can be reopened and played on after the next one was opened by mistake", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(gm, "Wren");
  const { campaign } = await startScene(gm, [wren]);
  const tracker = await gm.open(campaign);
  await press(await behind(tracker, "Wren"), "It works");
  await endScene(gm);
  await press(tracker, "Start casual");
  await toggleGoal(tracker, "Wren");
  await press(tracker, "Undo start", "Reopen");
  await expect(row(tracker, "Wren")).not.toContainText("1 step");
  await expect(meter(tracker)).toHaveText("1 success: a draw. 1 more to win, 2 actions left.");

  await press(await behind(tracker, "Wren"), "It works");
  await expect(meter(tracker)).toHaveText("2 successes: a win. 1 more for a BIG win, 1 action left.");
  await expect(cardsWith(gm, "with no roll")).toHaveCount(2);
});

test("reopening takes back a chosen wound and a wound still owed, from every delver, unless the GM declines", async ({
  table,
}) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren, osk, ilse] = await createDelvers(gm, "Wren", "Osk", "Ilse");
  const { campaign } = await startScene(gm, [wren, osk, ilse]);
  await endScene(gm);
  const [tracker, sheet, owing] = [await gm.open(campaign), await player.open(wren), await gm.open(ilse)];
  await press(tracker, "Wound: Wren", "Wound: Osk", "Wound: Ilse");
  await press(sheet, "Give up: Rope");
  await enter(field(await gm.open(osk), "Write a scar"), "Limp");
  await expect(owing).toContainText("has left its mark");
  const wounds = () => [wren, osk, ilse].flatMap((uuid) => itemNames(player, uuid, "wound"));

  await press(tracker, "Reopen");
  await answer(gm, "Reopening takes back", "No");
  expect([wounds(), sceneStatus(player)]).toEqual([["Rope", "Limp"], null]);

  await press(tracker, "Reopen");
  await answer(gm, "Reopening takes back", "Yes");
  expect(wounds()).toEqual([]);
  await expect(button(sheet, "Rope")).toBeVisible();
  await expect(owing).not.toContainText("has left its mark");

  // Its next ending starts with nobody named.
  await endScene(gm);
  await expect(button(tracker, /^Wound: /)).toHaveCount(3);
  await press(tracker, "Story");
  await expect(tracker.getByRole("listitem")).not.toContainText(/Rope|Limp/);
});

test("reopening takes back the rewards of that scene, from the story too, and leaves an earlier one", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(gm, "Wren");
  let tracker;
  for (const rewards of [["Crown"], ["Sceptre", "Orb"]]) {
    tracker = await gm.open((await startScene(gm, [wren])).campaign);
    await rollEach(gm, wren, 6, 6, 6);
    await endScene(gm);
    for (const reward of rewards) await enter(field(tracker, "Name the reward"), reward);
  }
  expect(itemNames(gm, wren, "bonus")).toHaveLength(5);

  await press(tracker, "Reopen");
  await answer(gm, "Reopening takes back", "Yes");
  expect(itemNames(gm, wren, "bonus")).toEqual(["Climbing", "Rope", "Crown"]);
  await press(tracker, "End scene", "Story");
  await expect(tracker.getByRole("listitem")).toHaveText([/Wren gains: Crown$/, /a BIG win\.$/]);
});

test("the GM reveals a private action from the tracker, and a waiting scar from its card", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  await addWound(gm, wren, "Limp");
  await player.setVisibility("blind");
  const outside = await rollTrial(player, wren, [6, 6], "Limp");
  const sheet = await player.open(wren);
  await expect(button(sheet, "Limp")).toBeVisible();
  await press(gm.card(outside), "Reveal");
  await expect(button(sheet, "Limp")).toHaveCount(0);

  const { campaign } = await startScene(gm, [wren]);
  const id = await rollTrial(player, wren, [5]);
  await expect(player.card(id)).toContainText("A hidden action was taken.");
  await correct(await gm.open(campaign), "Wren", 1, "Reveal");
  await expectFaces(player.card(id), 5);
  await expect(player.lastCard()).toContainText("The GM reveals an action of Wren.");
  expect(sceneStatus(player)).toMatchObject({ successes: 1, hidden: 0 });
});

test("the GM heals a wound from the sheet, takes a victory back, and removes a delver from the party", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster");
  const [wren, osk] = await createDelvers(gm, "Wren", "Osk");
  await addWound(gm, wren, "Rope");
  const sheet = await gm.open(wren);
  await press(sheet, "Heal: Rope");
  await expect(button(sheet, "Rope")).toBeVisible();

  const tracker = await gm.open((await startScene(gm, [wren, osk], { dangerous: false })).campaign);
  await press(tracker, "End scene", "Story", "Declare victory");
  await expect(tracker.getByRole("listitem").last()).toContainText("Victory");
  await press(tracker, "Play on");
  await expect(gm.lastCard()).toContainText("“A new campaign” goes on.");
  await expect(tracker).not.toContainText("Victory");

  await press(tracker, "Party", "Move down: Wren");
  await expectRows(tracker, "Osk", "Wren");
  await press(tracker, "Move up: Wren", "Remove from the party: Osk");
  await expectRows(tracker, "Wren");
  await press(tracker, "Add Osk");
  await expectRows(tracker, "Wren", "Osk");
});

test("the GM removes a prepared scene, and puts back one opened by mistake", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await shortcut(gm, "Campaign");
  const tracker = gm.window("A new campaign");
  await press(tracker, "Plan");
  for (const name of ["The inn", "The traitor"]) await enter(field(tracker, "Name a scene to prepare"), name);
  await press(tracker, "Start: The traitor", "Undo start");
  await expect(gm.lastCard()).toContainText("The GM undoes the start of “The traitor”.");
  expect(sceneStatus(gm)).toBeNull();
  await press(tracker, "Plan", "Remove: The inn");
  await answer(gm, "Remove “The inn” for good?", "Yes");
  await expectRows(tracker, "The traitor");
});
