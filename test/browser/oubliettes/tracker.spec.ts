import { expect, test } from "../support/index.ts";
import {
  addWound,
  answer,
  box,
  button,
  cardsWith,
  closeSheet,
  createDelvers,
  endScene,
  enter,
  expectFaces,
  expectRows,
  itemUuid,
  meter,
  odds,
  packed,
  press,
  roll,
  rollEach,
  row,
  startScene,
  status,
  tick,
} from "./support.ts";

test("the tracker opens from the sidebar, a key, a sheet and a card, and players only watch it", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(table, gm, "Wren", "Osk");
  await player.keyboard.press("Shift+O");
  await expect(player.notification("The GM has not started a campaign yet.")).toBeVisible();

  await gm.getByRole("tab", { name: "Actors" }).click();
  await press(table, gm.locator("#actors"), "Campaign tracker");
  await press(table, gm.window("A new campaign"), "Start dangerous");
  await expectRows(gm.window("A new campaign"), "Wren");
  await expect(player.lastCard()).toContainText("Dangerous scene");

  const campaign = await gm.evaluate(() => game.actors.getName("A new campaign").uuid);
  const tracker = player.window("A new campaign");
  for (const open of [
    () => player.keyboard.press("Shift+O"),
    () => button(player.lastCard(), "Campaign tracker").click(),
    async () => button(await player.open(wren), "Campaign tracker").click(),
  ]) {
    await closeSheet(player, campaign);
    await expect(tracker).toHaveCount(0);
    await open();
    await expect(meter(tracker)).toHaveText("0 successes: a failure. 1 more to draw, 3 actions left.");
  }
  await expect(button(tracker, /End scene|Plan|Act for|Goal advanced/)).toHaveCount(0);
  await expect(tracker.getByRole("textbox").or(tracker.getByRole("checkbox"))).toHaveCount(0);
  await press(table, tracker, "Party");
  await expect(row(tracker, "Wren")).toContainText("Get home");
  await expect(row(tracker, "Wren").getByRole("button")).toHaveCount(0);
});

test("rolls count by themselves, with whose turn it is and the exact odds", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren, osk, ilse] = await createDelvers(table, gm, "Wren", "Osk", "Ilse");
  const { campaign } = await startScene(table, gm, [wren, osk, ilse]);
  const tracker = await player.open(campaign);
  const assume = tracker.getByRole("combobox", { name: /^Odds if every unknown action is/ });

  await expect(odds(tracker)).toHaveText(["9% Failure", "66% Draw", "23% Win", "2% BIG win"]);
  await assume.selectOption("rolled with a flaw");
  await expect(odds(tracker)).toHaveText(["60% Failure", "39% Draw", "1% Win", "<1% BIG win"]);
  await assume.selectOption("rolled with a bonus");
  await expect(odds(tracker)).toHaveText(["<1% Failure", "16% Draw", "53% Win", "30% BIG win"]);
  await assume.selectOption("a plain roll");

  await expect(row(tracker, "Wren")).toContainText("Next");
  await roll(player, wren, [6]);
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
  const { campaign } = await startScene(table, gm, await createDelvers(table, gm, "Wren", "Osk"));
  const tracker = await gm.open(campaign);

  await press(table, row(tracker, "Wren"), "Act for Wren", "Automatic success", "Automatic failure", "Pass");
  for (const line of ["Wren succeeds without a roll.", "Wren fails without a roll.", "Wren passes."])
    await expect(cardsWith(gm, line)).toHaveCount(1);
  await expect(button(tracker, "Action 3: pass, counted")).toBeVisible();
  await press(table, row(tracker, "Wren"), "Automatic success");
  await expect(gm.notification("Wren has no actions left.")).toBeVisible();

  await gm.forceDice(2, 5);
  await press(table, row(tracker, "Osk"), "Act for Osk", /Brawling/);
  await expectFaces(gm.lastCard(), 2, 5);
  await press(table, tracker, "End scene");
  await answer(table, gm, "2 actions have not been taken", "No");
  expect(await status(gm)).toEqual({ players: 2, actions: 4, successes: 2, hidden: 0, outcome: "draw" });
});

test("a casual scene counts nothing and clears no scar, until one click turns it dangerous", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(table, gm, "Wren");
  await addWound(gm, wren, "Limp");
  const { campaign } = await startScene(table, gm, [wren], { dangerous: false });
  const tracker = await gm.open(campaign);
  await expect(gm.lastCard()).toContainText("Casual scene");

  const casual = await roll(gm, wren, [6, 6], "Limp");
  expect(await status(gm)).toEqual({ players: 1, actions: 0, successes: 0, hidden: 0, outcome: null });
  await expect(meter(tracker)).toHaveCount(0);

  await press(table, tracker, "Turn dangerous");
  await expect(gm.lastCard()).toContainText("It turns dangerous");
  await expect(meter(tracker)).toHaveText("0 successes: a failure. 1 more to draw, 3 actions left.");
  await expect(row(tracker, "Wren")).toContainText("Scar: Limp");
  await expect(gm.card(casual)).not.toContainText(/shed|Did not count/);
});

test("the party is seated by drop or button, and reordered by drag or keyboard", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren, osk] = await createDelvers(table, gm, "Wren", "Osk", "Ilse");
  await gm.keyboard.press("Shift+O");
  const tracker = gm.window("A new campaign");
  await press(table, tracker, "Party");

  await gm.drop(wren, tracker.getByText("Nobody is seated yet."));
  await gm.drop(osk, row(tracker, "Wren"));
  await expectRows(tracker, "Wren", "Osk");
  await gm.drop(wren, row(tracker, "Osk"));
  await press(table, tracker, "Seat Ilse");
  await expectRows(tracker, "Wren", "Osk", "Ilse");

  await row(tracker, "Ilse").dragTo(row(tracker, "Wren"));
  await expectRows(tracker, "Ilse", "Wren", "Osk");
  await button(tracker, "Move up: Osk").press("Enter");
  await expectRows(tracker, "Ilse", "Osk", "Wren");
  await table.rest();
  await gm.keyboard.press("Enter");
  await expectRows(tracker, "Osk", "Ilse", "Wren");
  await press(table, tracker, "Remove from the party: Ilse");

  const survivor = await packed(gm, "survivors", "survivor");
  await gm.drop(survivor.uuid, row(tracker, "Osk"));
  await expect(gm.notification("A campaign takes only delvers")).toBeVisible();
  const sample = await packed(gm, "delvers", "delver");
  await gm.drop(sample.uuid, row(tracker, "Osk"));
  await press(table, gm.window("Import and give to a player"), "Import");
  await expectRows(tracker, "Osk", "Wren", sample.name);

  await press(table, tracker, "Scene", "Start dangerous");
  await expect(row(tracker, "Osk")).toContainText("Next");
  expect(await status(gm)).toMatchObject({ players: 3 });
});

test("scenes are prepared, dropped in, reordered and opened, and players see none ahead", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  await createDelvers(table, gm, "Wren");
  await gm.keyboard.press("Shift+O");
  const tracker = gm.window("A new campaign");
  await press(table, tracker, "Plan");
  const campaign = await gm.evaluate(() => game.actors.getName("A new campaign").uuid);

  for (const name of ["The inn", "The traitor"]) await enter(table, box(tracker, "Name a scene to prepare"), name);
  const sample = await packed(gm, "oubliettes-items", "scene");
  await gm.drop(sample.uuid, row(tracker, "The inn"));
  await expectRows(tracker, "The inn", "The traitor", sample.name);
  await row(tracker, sample.name).dragTo(row(tracker, "The inn"));
  await expectRows(tracker, sample.name, "The inn", "The traitor");
  await button(tracker, "Move up: The traitor").press("Enter");
  await expectRows(tracker, sample.name, "The traitor", "The inn");
  await press(table, tracker, "Remove: The inn");
  await answer(table, gm, "Remove “The inn” for good?", "Yes");

  const traitor = await itemUuid(gm, campaign, "The traitor");
  await press(table, tracker, "The traitor");
  const form = gm.window("The traitor");
  await box(form, "Description").fill("A knife comes out.");
  await box(form, "Notes (GM only)").fill("It is the cook.");
  await tick(form, "Dangerous").click();
  await enter(table, form.getByRole("spinbutton", { name: "Actions each" }), "2");
  await closeSheet(gm, traitor);

  const watching = await player.open(campaign);
  const peek = await player.open(traitor);
  await expect(peek).toContainText("This scene has not been played yet.");
  for (const window of [watching, peek]) expect(await window.innerHTML()).not.toMatch(/traitor|knife|cook/);

  await press(table, tracker, "Open: The traitor");
  await expect(player.lastCard()).toContainText(/The traitor\s+A knife comes out\.\s+2 actions each/);
  await expect(meter(watching)).toContainText("2 actions left");
  await expect(tracker).toContainText("It is the cook.");
  for (const window of [watching, peek]) expect(await window.innerHTML()).not.toContain("cook");

  await press(table, tracker, "Put back");
  await expect(player.lastCard()).toContainText("The GM puts “The traitor” back, unplayed.");
  await expect(watching).toContainText("No scene is open.");
  await press(table, tracker, `Open: ${sample.name}`);
  await expect(player.lastCard()).toContainText(sample.description);
  await expect(watching).toContainText("Scene 1 of 9 to 14");
});

test("a scene started on the spot takes the name that the tracker shows", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await gm.keyboard.press("Shift+O");
  const tracker = gm.window("A new campaign");
  const name = box(tracker, "Name a new scene (optional)");

  await enter(table, name, "x".repeat(501));
  await press(table, tracker, "Start casual", "Start casual");
  await expect(gm.notification("the limit is 500")).toBeVisible();
  expect(await status(gm)).toBeNull();

  await name.fill("The ferry");
  await press(table, tracker, "Party", "Scene");
  await expect(name).toHaveValue("The ferry");
  await press(table, tracker, "Start dangerous");
  await expect(gm.lastCard()).toContainText("The ferry");
  await expect(tracker).toContainText("Nobody is in this scene, so it has no outcome.");
  await press(table, tracker, "End scene");
  await expect(gm.lastCard()).toContainText("The scene is over");
  await expect(name).toHaveValue("");
});

test("goals advance scene by scene, and the tracker names the one that has waited longest", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const party = await createDelvers(table, gm, "Wren", "Osk");
  const next = async () => {
    await endScene(table, gm);
    await startScene(table, gm, party, { dangerous: false });
  };
  const { campaign } = await startScene(table, gm, party, { dangerous: false });
  const tracker = await gm.open(campaign);

  await press(table, tracker, "Goal advanced in this scene: Osk", "Goal advanced in this scene: Wren");
  await expect(row(tracker, "Osk")).toContainText("Pay the debt · 1 step");
  await press(table, tracker, "Goal advanced in this scene: Osk");
  await expect(row(tracker, "Osk")).not.toContainText("step");
  await next();
  await expect(tracker).toContainText("The goal of Osk has waited longest: 2 scenes.");
  await expect(tracker).not.toContainText("Time to give it an opening.");
  await next();
  await expect(tracker).toContainText("The goal of Osk has waited longest: 3 scenes. Time to give it an opening.");

  // Reaching a goal and taking up another forgets neither the wait nor the story.
  const goal = await itemUuid(gm, party[0], "Get home");
  await tick(await gm.open(goal), "Achieved").click();
  await expect(row(tracker, "Wren")).toContainText("Get home · Achieved");
  await closeSheet(gm, goal);
  await gm.evaluate(
    async (uuid) => void (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [{ type: "goal", name: "Leave" }])),
    party[0],
  );
  await expect(row(tracker, "Wren")).toContainText("Leave");
  await expect(tracker).toContainText("The goal of Osk has waited longest");
  await press(table, tracker, "Story");
  await expect(tracker.getByRole("listitem").first()).toContainText("Wren comes closer to a goal: Get home");
});
