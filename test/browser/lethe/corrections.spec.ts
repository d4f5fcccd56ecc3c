import { expect, test } from "../support/index.ts";
import { button, cardSaying, confirm, createSurvivor, fate, oblivion, overviewRow, pay, roll } from "./support.ts";
import { rollPush, seatMara, setSetting, status, track, undo } from "./support.ts";

test("undoing keeps the dice, refunds the oblivion and returns the trait", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  const earlier = await pay(player, mara, 5);
  const id = await roll(player, mara, [6, 3, 1], { using: ["Nurse", "Mend"], push: true });
  await confirm(player, id, { placement: [0, 1], forget: "Mend" });
  const row = await overviewRow(gm);
  await expect(button(row, "Restore: Mend")).toBeVisible();
  await expect(button(gm.card(earlier), "Undo this action")).toHaveCount(0);

  await button(row, "Undo latest").click();
  await expect(player.lastCard()).toContainText("The GM undoes an action of Mara.");
  await expect(cardSaying(player, "Mara forgets")).toContainText("The GM has since returned this trait.");
  expect(await status(player, mara)).toMatchObject({ oblivion: 5, traits: ["Nurse", "Stubborn", "Mend"] });
  await expect(fate(player.card(id), "They hear us")).toContainText("Mostly lands");

  // The same placement again asks for a trait afresh.
  await button(player.card(id), "Confirm").click();
  await button(player.card(id), "Forget Nurse").click();
  await expect(gm.lastCard()).toContainText("Mara forgets Nurse");
  expect((await status(gm, mara)).traits).toEqual(["Stubborn", "Mend"]);

  await button(gm.card(id), "Undo this action").click();
  await expect(track(row)).toHaveText("5 of 8");
  await confirm(gm, id, { placement: [0, 2] });
  expect(await status(gm, mara)).toMatchObject({ oblivion: 6, traits: ["Nurse", "Stubborn", "Mend"] });
});

test("the GM cancels an action, brings it back, finishes it for its player and restores the trait", async ({
  table,
}) => {
  const { gm, player, mara } = await seatMara(table);
  await pay(player, mara, 5);
  const id = await rollPush(player, mara, 4);
  await expect(button(player.card(id), "Confirm")).toBeVisible();
  await expect(button(player.card(id), "Cancel this action")).toHaveCount(0);
  await expect(player.locator("#actors button", { hasText: "Survivors" })).toHaveCount(0);

  const row = await overviewRow(gm);
  await button(row, "Cancel this action").click();
  await expect(player.card(id)).toContainText("Cancelled. Nothing was spent.");
  await expect(player.lastCard()).toContainText("The GM cancels an action of Mara.");
  await expect(confirm(player, id, { placement: [0] })).rejects.toThrow("This action was cancelled.");
  await player.close();

  await button(gm.card(id), "Bring this action back").click();
  await expect(gm.lastCard()).toContainText("The GM brings back an action of Mara.");
  await button(row, "Place highest").click();
  await expect(row).toContainText("Oblivion 5 + 4 fills the track");
  for (const name of ["Confirm", "Forget Stubborn"]) await button(row, name).click();
  await expect(gm.lastCard()).toContainText("Mara forgets Stubborn");

  await button(row, "Restore: Stubborn").click();
  await expect(gm.lastCard()).toContainText("Mara remembers “Stubborn” again.");
  expect(await status(gm, mara)).toMatchObject({ oblivion: 0, traits: ["Nurse", "Stubborn", "Mend"] });
});

test("restoring a trait brings a Lost survivor back into play", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  await setSetting(gm, "trackSize", 4);
  for (const trait of ["Nurse", "Stubborn", "Mend"]) await pay(gm, mara, 4, trait);
  const sheet = await gm.open(mara);
  await expect(sheet).toContainText("Mara is Lost.");
  await button(sheet, "Restore: Nurse").click();
  await expect(button(sheet, "Nurse")).toBeVisible();
  await pay(gm, mara, 1);
  expect(await status(gm, mara)).toEqual({ oblivion: 1, size: 4, traits: ["Nurse"], lost: false });
});

test("the GM sets one survivor's track, down to zero, and an earlier push can no longer be undone", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  const ivo = await createSurvivor(gm, undefined, { name: "Ivo" });
  const push = await pay(gm, mara, 2);
  const row = await overviewRow(gm);
  for (const value of [7, 1, 0, 1]) {
    await button(row, `Set oblivion to ${value}`).click();
    await expect(track(row)).toHaveText(`${value} of 8`);
    await expect(gm.lastCard()).toContainText(`The GM sets the oblivion of Mara to ${value} of 8.`);
  }
  expect(await oblivion(gm, ivo)).toBe(0);
  await expect(undo(gm, push)).rejects.toThrow("The track has changed since this action");
});

test("shrinking the track takes no trait, and no setting rewrites what a push did", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  const sheet = await player.open(mara);
  const first = await pay(player, mara, 6);
  await setSetting(gm, "trackSize", 4);
  await expect(track(sheet)).toHaveText("3 of 4");
  expect(await status(player, mara)).toMatchObject({ traits: ["Nurse", "Stubborn", "Mend"], lost: false });
  await expect(player.card(first)).toContainText("Oblivion 0 + 6 made 6 of 8.");

  await setSetting(gm, "carry", true);
  await table.rest();
  await pay(player, mara, 3, "Mend");
  await expect(track(sheet)).toHaveText("2 of 4");
  // The excess stops one short of full, so one push takes one trait.
  await pay(player, mara, 6, "Nurse");
  await expect(track(sheet)).toHaveText("3 of 4");

  await setSetting(gm, "carry", false);
  await setSetting(gm, "trackSize", 20);
  await expect(track(sheet)).toHaveText("3 of 20");
  expect((await status(player, mara)).traits).toEqual(["Stubborn"]);
});

test("the three rulings are world settings, and a fourth die is rolled only when allowed", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const settings = await gm.evaluate(() =>
    ["trackSize", "carry", "fourthDie"].map((key) => game.settings.settings.get(`${game.system.id}.${key}`)),
  );
  expect(settings).toMatchObject([
    { scope: "world", config: true, default: 8, range: { min: 4, max: 20 } },
    { scope: "world", config: true, default: false },
    { scope: "world", config: true, default: false },
  ]);

  const mara = await createSurvivor(gm);
  const all = { using: ["Nurse", "Stubborn", "Mend"], push: true };
  await expect(roll(gm, mara, [], all)).rejects.toThrow("Three dice is the most");
  await setSetting(gm, "fourthDie", true);
  const card = gm.card(await roll(gm, mara, [1, 2, 3, 4], all));
  await expect(card.getByRole("button", { name: "Die showing" })).toHaveCount(4);
});
