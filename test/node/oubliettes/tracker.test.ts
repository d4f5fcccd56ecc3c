import { answer, cardsWith, enter, field, press, shortcut, tick, unfold } from "../support/controls.ts";
import { addItem, itemUuid, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import {
  addWound,
  behind,
  createDelvers,
  endScene,
  expectFaces,
  meter,
  odds,
  rollEach,
  rollTrial,
  row,
  sceneStatus,
  startScene,
  toggleGoal,
} from "../support/oubliettes.ts";

test("rolls count by themselves, with whose turn it is and the exact odds", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren, osk, ilse] = await createDelvers(gm, "Wren", "Osk", "Ilse");
  const { campaign } = await startScene(gm, [wren, osk, ilse]);
  await update(gm, campaign, { "system.showsOdds": true });
  const tracker = await player.open(campaign);
  await unfold(tracker, "Odds");
  const assume = tracker.getByRole("combobox", { name: /^Odds for the rolls to come/ });

  await expect(odds(tracker)).toHaveText(["9% Failure", "66% Draw", "23% Win", "2% BIG win"]);
  await assume.selectOption("all hindered");
  await expect(odds(tracker)).toHaveText(["60% Failure", "39% Draw", "1% Win", "<1% BIG win"]);
  await assume.selectOption("all with a bonus");
  await expect(odds(tracker)).toHaveText(["<1% Failure", "16% Draw", "53% Win", "30% BIG win"]);
  await assume.selectOption("all plain");

  await expect(row(tracker, "Wren")).toContainText("Next");
  await rollTrial(player, wren, [6]);
  await expect(row(tracker, "Osk")).toContainText("Next");
  await expect(row(tracker, "Wren").getByRole("img", { name: "Action 1: success, counted" })).toBeVisible();
  await rollEach(gm, ilse, 6, 6, 6);
  await expect(row(tracker, "Wren")).toContainText("Next");
  await rollEach(gm, osk, 6, 6);
  await expect(meter(tracker)).toHaveText("6 successes: a win. 2 more for a BIG win, 3 actions left.");
  await expect(odds(tracker)).toHaveText(["0% Failure", "0% Draw", "50% Win", "50% BIG win"]);
  await expect((await player.open(wren)).getByRole("status")).toContainText("2 actions left · Next to act");
});

test("the GM rules on actions and rolls for an absent player, and can decline to end early", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const { campaign } = await startScene(gm, await createDelvers(gm, "Wren", "Osk"));
  const tracker = await gm.open(campaign);

  await press(await behind(tracker, "Wren"), "It works", "It fails", "Pass");
  await expect(cardsWith(gm, "with no roll")).toHaveText([/Wren.*Success/, /Wren.*Failure/, /Wren.*Pass/]);
  await expect(tracker.getByRole("img", { name: "Action 3: pass, counted" })).toBeVisible();
  await press(row(tracker, "Wren"), "It works");
  await expect(gm.notification("Wren has no actions left.")).toBeVisible();

  gm.forceDice(2, 5);
  await press(await behind(tracker, "Osk"), /Brawling/);
  await expectFaces(gm.lastCard(), 2, 5);
  await press(tracker, "End scene");
  await answer(gm, "2 actions have not been taken", "No");
  expect(sceneStatus(gm)).toEqual({ players: 2, actions: 4, successes: 2, hidden: 0, outcome: "draw" });
});

test("a casual scene counts nothing and clears no scar, until one click turns it dangerous", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(gm, "Wren");
  await addWound(gm, wren, "Limp");
  const { campaign } = await startScene(gm, [wren], { dangerous: false });
  const tracker = await gm.open(campaign);
  await expect(gm.lastCard()).toContainText("Casual scene");

  const casual = await rollTrial(gm, wren, [6, 6], "Limp");
  expect(sceneStatus(gm)).toEqual({ players: 1, actions: 0, successes: 0, hidden: 0, outcome: null });
  await expect(meter(tracker)).toHaveCount(0);

  await press(tracker, "Turn dangerous");
  await expect(gm.lastCard()).toContainText("It turns dangerous");
  await expect(meter(tracker)).toHaveText("Nobody has acted yet. 1 more to draw, 3 actions left.");
  await expect(row(tracker, "Wren")).toContainText("Scar: Limp");
  await expect(gm.card(casual)).not.toContainText(/shed|Did not count/);
});

test("a scene started on the spot takes the name that the tracker shows", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await shortcut(gm, "Campaign");
  const tracker = gm.window("A new campaign");
  const name = field(tracker, "Name a new scene (optional)");

  await enter(name, "x".repeat(501));
  await press(tracker, "Start casual", "Start casual");
  await expect(gm.notification("the limit is 500")).toBeVisible();
  expect(sceneStatus(gm)).toBeNull();

  await name.fill("The ferry");
  await press(tracker, "Party", "Scene");
  await expect(name).toHaveValue("The ferry");
  await press(tracker, "Start dangerous");
  await expect(gm.lastCard()).toContainText("The ferry");
  await expect(tracker).toContainText("Nobody is in this scene, so it has no outcome.");
  await press(tracker, "End scene");
  await expect(cardsWith(gm, "The scene is over")).toHaveCount(0);
  await field(tracker, "What happened").fill("Nobody came.");
  await field(tracker, "What happened").blur();
  await expect(gm.lastCard()).toContainText(/The scene is over\s*Nobody came/);
  await expect(name).toHaveValue("");
});

test("goals advance scene by scene, and the tracker names the one that has waited longest", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const party = await createDelvers(gm, "Wren", "Osk");
  const next = async () => {
    await endScene(gm);
    await startScene(gm, party, { dangerous: false });
  };
  const { campaign } = await startScene(gm, party, { dangerous: false });
  const tracker = await gm.open(campaign);

  await toggleGoal(tracker, "Wren");
  await toggleGoal(tracker, "Osk");
  await expect(row(tracker, "Osk")).toContainText("Pay the debt · 1 step");
  await toggleGoal(tracker, "Osk");
  await expect(row(tracker, "Osk")).not.toContainText("step");
  await next();
  await expect(tracker).not.toContainText("a chance at their goal");
  await next();
  await expect(tracker).toContainText("Give Osk a chance at their goal. It has waited 2 scenes.");

  // Reaching a goal and taking up another forgets neither the wait nor the story.
  const goal = itemUuid(gm, party[0], "Get home");
  await tick(await gm.open(goal), "Achieved").click();
  await expect(await behind(tracker, "Wren")).toContainText("Get home · Achieved");
  await gm.get(goal).sheet.close();
  await addItem(gm, party[0], { type: "goal", name: "Leave" });
  await expect(row(tracker, "Wren")).toContainText("Leave");
  await expect(tracker).toContainText("Give Osk a chance");
  await press(tracker, "Story");
  await expect(tracker.getByRole("listitem").first()).toContainText("Wren comes closer to a goal: Get home");
});
