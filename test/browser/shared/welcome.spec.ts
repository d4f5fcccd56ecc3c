import english from "../../../lang/en.json" with { type: "json" };
import { expect, test } from "../support/index.ts";
import { button, closeWindows, showTab, startScene, stored, update } from "./cast.ts";

const { oubliettes: OUBLIETTES, lethe: LETHE } = english.OL.Game;

const offer = (gm, game) => gm.cards().getByRole("group", { name: game });
const welcomes = (seat) => seat.evaluate(() => game.messages.filter(({ type }) => type === "welcome").length);
const world = (gm) =>
  gm.evaluate(() => ["actors", "items", "journal", "folders"].flatMap((name) => game[name].map((d) => d.toObject())));

test("two GMs who arrive together get one welcome card, once, and players get none", async ({ table }) => {
  const [gm, assistant, player] = await table.joinAll("Gamemaster", "Assistant", "Player 1");
  await table.rest();
  for (const seat of [gm, assistant]) await expect(offer(seat, LETHE)).toHaveCount(1);
  await expect(player.cards()).toHaveCount(0);
  expect(await welcomes(gm)).toBe(1);

  await gm.evaluate(() => ChatMessage.deleteDocuments([], { deleteAll: true }));
  await gm.reload();
  await table.rest();
  expect(await welcomes(gm)).toBe(0);

  // Neither has heard of the other's card when posting their own.
  for (const seat of [gm, assistant]) {
    await seat.hold();
    await showTab(seat, "actors");
    await button(seat, "First steps").click();
  }
  await Promise.all([gm.release(), assistant.release()]);
  await table.rest();
  for (const seat of [gm, assistant]) await expect(offer(seat, LETHE)).toHaveCount(1);
  await expect(offer(gm, LETHE)).toBeVisible();
  expect(await welcomes(player)).toBe(1);
});

test("the campaign is imported in one click and ready to open, and a second click overwrites nothing", async ({
  table,
}) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const importing = button(offer(gm, OUBLIETTES), "Import the adventure");
  await importing.click({ clickCount: 2 });
  await expect(gm.window("GM's guide")).toBeVisible();
  await table.rest();
  // A trial click fails on what is covered.
  await button(gm.window("Campaign: The Thirteenth Stroke"), "Plan").click({ trial: true });
  await gm.window("GM's guide").locator(".window-title").click({ trial: true });
  await gm.locator("#ol-bar").getByRole("button", { name: "Start: The Night the Spoons Hummed" }).click();
  await expect(player.lastCard()).toContainText("It is raining in Nether Tolling");

  await player.keyboard.press("Shift+O");
  await expect(player.window("The Thirteenth Stroke")).toContainText("Scene 1");
  expect(await player.evaluate(() => game.journal.filter(({ visible }) => visible).length)).toBe(0);

  await closeWindows(gm);
  const before = await world(gm);
  await importing.click();
  await expect(gm.window("GM's guide")).toBeVisible();
  await table.rest();
  expect(await world(gm)).toEqual(before);
});

for (const [title, kept, deleted] of [
  [OUBLIETTES, "journal", "actors"],
  [LETHE, "actors", "journal"],
]) {
  test(`importing ${title} again brings back what was deleted and keeps what was edited`, async ({ table }) => {
    const gm = await table.join("Gamemaster");
    const importing = button(offer(gm, title), "Import the adventure");
    await importing.click();
    await expect(gm.window("GM's guide")).toBeVisible();
    await table.rest();
    const uuid = await gm.evaluate((kept) => game[kept].contents[0].uuid, kept);
    await update(gm, uuid, { name: "In my own words" });
    const size = await gm.evaluate((deleted) => game[deleted].size, deleted);
    await gm.evaluate(async (deleted) => void (await game[deleted].contents[0].delete()), deleted);

    await importing.click();
    await expect.poll(() => gm.evaluate((deleted) => game[deleted].size, deleted)).toBe(size);
    await table.rest();
    expect((await stored(gm, uuid)).name).toBe("In my own words");
  });
}

for (const [look, title, length] of [
  ["oubliettes", OUBLIETTES, 7],
  ["lethe", LETHE, 6],
]) {
  test(`the card opens the rules of ${title}, and its tour finds every step`, async ({ table }) => {
    const gm = await table.join("Gamemaster");
    await button(offer(gm, title), "Rules").click();
    await expect(gm.window(title)).toContainText(/ruling/i);
    await closeWindows(gm);

    const steps = await gm.evaluate(
      (id) => game.tours.get(id).config.steps.map(({ content }) => ({ content: game.i18n.localize(content) })),
      `oubliettes-lethe.${look}`,
    );
    expect(steps.length).toBe(length);
    // It can be taken again.
    for (let round = 0; round < 2; round++) {
      await button(offer(gm, title), "Tour").click();
      for (const { content } of steps) {
        await expect(gm.locator(".tour")).toContainText(content);
        expect(await gm.evaluate(() => foundry.nue.Tour.activeTour.targetElement.checkVisibility())).toBe(true);
        await gm.locator('.tour [data-action="next"]').click();
      }
      await expect(gm.locator(".tour")).toHaveCount(0);
    }
  });
}

test("a GM who takes the tour first still plays the imported campaign", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await button(offer(gm, OUBLIETTES), "Tour").click();
  await gm.locator('.tour [data-action="exit"]').click();
  await closeWindows(gm);
  await button(offer(gm, OUBLIETTES), "Import the adventure").click();
  for (const title of ["Campaign: The Thirteenth Stroke", "GM's guide"]) await expect(gm.window(title)).toBeVisible();
  await closeWindows(gm);
  await gm.keyboard.press("Shift+O");
  await expect(gm.window("The Thirteenth Stroke")).toBeVisible();
});

test("the sidebar and the keys open a story, for players once there is one", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  for (const seat of [gm, player]) await showTab(seat, "actors");
  for (const name of ["Campaign", "Journey", "First steps"])
    await expect(button(player.locator("#actors"), name)).toHaveCount(0);

  await player.keyboard.press("Shift+L");
  await startScene(gm, "Bridge", []);
  await table.rest();
  expect(await gm.evaluate(() => game.actors.size)).toBe(1);
  await expect(player.window("Journey:")).toHaveCount(0);
  for (const [seat, name, key, title] of [
    [player, "Campaign", "Shift+O", "A new campaign"],
    [gm, "Campaign", "Shift+O", "A new campaign"],
    [gm, "Journey", "Shift+L", "A new journey"],
    [player, "Journey", "Shift+L", "A new journey"],
  ]) {
    await button(seat.locator("#actors"), name).click();
    await expect(seat.window(title)).toBeVisible();
    await closeWindows(seat);
    await seat.evaluate(() => document.activeElement.blur());
    await seat.keyboard.press(key);
    await expect(seat.window(title).locator(":focus")).toHaveCount(1);
    await closeWindows(seat);
  }
  expect(await gm.evaluate(() => game.actors.size)).toBe(2);
});
