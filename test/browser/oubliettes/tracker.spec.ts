import { expect, test } from "../support/index.ts";
import { editor, writeRichText } from "../support/rich-text.ts";
import {
  answer,
  box,
  button,
  closeSheet,
  createDelvers,
  enter,
  expectRows,
  itemUuid,
  meter,
  packed,
  press,
  row,
  status,
  tick,
} from "./support.ts";

test("the tracker opens from the sidebar, a key, a sheet and the bar, and players only watch it", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(table, gm, "Wren", "Osk");
  await press(table, await player.open(wren), "Campaign");
  await expect(player.notification("The GM has not started a story yet.")).toBeVisible();

  await gm.getByRole("tab", { name: "Actors" }).click();
  await press(table, gm.locator("#actors"), "Campaign");
  await press(table, gm.window("A new campaign"), "Start dangerous");
  await expectRows(gm.window("A new campaign"), "Wren");
  await expect(player.lastCard()).toContainText("Dangerous scene");

  const campaign = await gm.evaluate(() => game.actors.getName("A new campaign").uuid);
  const tracker = player.window("A new campaign");
  for (const open of [
    () => player.keyboard.press("Shift+O"),
    () => button(player.locator("#ol-bar"), "Campaign").click(),
    async () => button(await player.open(wren), "Campaign").click(),
  ]) {
    await closeSheet(player, campaign);
    await expect(tracker).toHaveCount(0);
    await open();
    await expect(meter(tracker)).toHaveText("Nobody has acted yet. 1 more to draw, 3 actions left.");
  }
  await expect(button(tracker, /End scene|Plan|More/)).toHaveCount(0);
  await expect(tracker.getByRole("textbox").or(tracker.getByRole("checkbox"))).toHaveCount(0);
  await press(table, tracker, "Party");
  await expect(row(tracker, "Wren")).toContainText("Get home");
  await expect(row(tracker, "Wren").getByRole("button")).toHaveCount(0);
});

test("the party is seated by drop or button, and reordered by drag or keyboard", { tag: "@v13" }, async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren, osk] = await createDelvers(table, gm, "Wren", "Osk", "Ilse");
  await gm.keyboard.press("Shift+O");
  const tracker = gm.window("A new campaign");
  await press(table, tracker, "Party");

  await gm.drop(wren, tracker.getByText("Nobody is in the party yet."));
  await gm.drop(osk, row(tracker, "Wren"));
  await expectRows(tracker, "Wren", "Osk");
  await gm.drop(wren, row(tracker, "Osk"));
  await press(table, tracker, "Add Ilse");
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
  await writeRichText(editor(form, "Read aloud at the start"), "A knife comes out.");
  await writeRichText(editor(form, "Notes (GM only)"), "It is the cook.");
  await tick(form, "Dangerous").click();
  await enter(table, form.getByRole("spinbutton", { name: "Actions each" }), "2");
  await closeSheet(gm, traitor);

  const watching = await player.open(campaign);
  const peek = await player.open(traitor);
  await expect(peek).toContainText("This scene has not been played yet.");
  for (const window of [watching, peek]) expect(await window.innerHTML()).not.toMatch(/traitor|knife|cook/);

  await press(table, tracker, "Start: The traitor");
  await expect(player.lastCard()).toContainText(/The traitor\s+A knife comes out\.\s+2 actions each/);
  await expect(meter(watching)).toContainText("2 actions left");
  await expect(tracker).toContainText("It is the cook.");
  for (const window of [watching, peek]) expect(await window.innerHTML()).not.toContain("cook");

  await tracker.getByText("Change this scene").click();
  await press(table, tracker, "Undo start");
  await expect(player.lastCard()).toContainText("The GM undoes the start of “The traitor”.");
  await expect(watching).toContainText("No scene is open.");
  await press(table, tracker, `Start: ${sample.name}`);
  await expect(player.lastCard()).toContainText(sample.description.replace(/<[^>]*>/g, "").slice(0, 20));
  await expect(watching).toContainText("Scene 1");
});
