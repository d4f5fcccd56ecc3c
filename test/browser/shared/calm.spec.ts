import english from "../../../lang/en.json" with { type: "json" };
import { button, closeWindows } from "./cast.ts";
import { createDelvers } from "../oubliettes/support.ts";
import { expect, test } from "../support/index.ts";
import { createSurvivor } from "../lethe/support.ts";

/** Gives the words on each control that is drawn, even if it is disabled or must be scrolled to. */
const controlsIn = (part) =>
  part
    .locator("button, input, textarea, select, summary, a, [contenteditable], [data-action]")
    .filter({ visible: true })
    .evaluateAll((controls) => controls.map((control) => control.innerText.trim()));

test("in each situation of The Last Ferry, a GM with three survivors has at most 22 controls", async ({ table }) => {
  const [gm] = await table.joinAll("Gamemaster", "Player 1", "Player 2", "Player 3");
  await button(gm.cards().getByRole("group", { name: english.OL.Game.lethe }), "Import the adventure").click();
  await expect(gm.window("GM's guide")).toBeVisible();
  for (const [index, name] of ["Mara", "Odo", "Ivo"].entries())
    await createSurvivor(gm, `Player ${index + 1}`, { name });
  await closeWindows(gm);
  const sheet = await gm.open(await gm.evaluate(() => game.actors.getName("The Last Ferry").uuid));
  const count = await gm.evaluate(() => game.actors.getName("The Last Ferry").system.preparedSteps.length);
  expect(count).toBeGreaterThan(5);

  for (let number = 1; number <= count; number++) {
    await sheet.getByRole("button", { name: /^Start:/ }).click();
    await expect(sheet.getByRole("button", { name: "End situation" })).toBeVisible();
    await table.rest();
    await expect(sheet.getByRole("button", { name: /^More:/ })).toHaveCount(3);
    // The frame's own buttons are Foundry's.
    const inWindow = await controlsIn(sheet.locator(".window-content"));
    const all = [...inWindow, ...(await controlsIn(gm.locator("#ol-bar")))];
    expect.soft(all.length, all.join(" | ")).toBeLessThanOrEqual(22);
    expect(inWindow).not.toContain("");
    await sheet.getByRole("button", { name: "End situation" }).click();
  }
});

test("in each dangerous scene of The Thirteenth Stroke, a GM with three delvers has at most 22", async ({ table }) => {
  const [gm] = await table.joinAll("Gamemaster", "Player 1", "Player 2", "Player 3");
  await button(gm.cards().getByRole("group", { name: english.OL.Game.oubliettes }), "Import the adventure").click();
  await expect(gm.window("GM's guide")).toBeVisible();
  await createDelvers(table, gm, "Wren", "Osk", "Ilse");
  await closeWindows(gm);
  const { uuid, names } = await gm.evaluate(async () => {
    const campaign = game.actors.getName("The Thirteenth Stroke");
    const { assets, preparedSteps } = campaign.system;
    // The party holds the asset that lifts each hindrance, which adds a button.
    await campaign.update(Object.fromEntries(Object.keys(assets).map((id) => [`system.assets.${id}.state`, "held"])));
    return { uuid: campaign.uuid, names: preparedSteps.flatMap(({ name, system }) => (system.dangerous ? name : [])) };
  });
  expect(names.length).toBeGreaterThan(5);
  const sheet = await gm.open(uuid);

  for (const name of names) {
    await sheet.getByRole("button", { name: "Plan" }).click();
    await sheet.getByRole("button", { name: `Start: ${name}` }).click();
    await expect(sheet.getByRole("button", { name: /^More:/ })).toHaveCount(3);
    await table.rest();
    const inWindow = await controlsIn(sheet.locator(".window-content"));
    const all = [...inWindow, ...(await controlsIn(gm.locator("#ol-bar")))];
    expect.soft(all.length, all.join(" | ")).toBeLessThanOrEqual(22);
    expect(inWindow).not.toContain("");
    await sheet.getByText("Change this scene").click();
    await sheet.getByRole("button", { name: "Undo start" }).click();
    await table.rest();
  }
});
