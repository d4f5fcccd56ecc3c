import { button, cardsWith, press } from "../support/controls.ts";
import { setSetting } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import {
  chooseToForget,
  confirmAction,
  createSurvivor,
  fate,
  oblivion,
  survivorRow,
  panel,
  pay,
  rollAction,
  rollPush,
  seatMara,
  statusOf,
  track,
  undoAction,
} from "../support/lethe.ts";

test("undoing keeps the dice, refunds the oblivion and returns the trait", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  const earlier = await pay(player, mara, 5);
  const id = await rollAction(player, mara, [6, 3, 1], { using: ["Nurse", "Mend"], push: true });
  await confirmAction(player, id, { placement: [0, 1], forget: "Mend" });
  const row = await survivorRow(gm);
  await expect(button(row, "Restore: Mend")).toBeVisible();
  await expect(button(gm.card(earlier), "Undo this action")).toHaveCount(0);

  await button(row, "Undo latest").click();
  await expect(player.lastCard()).toContainText("The GM undoes an action of Mara.");
  await expect(cardsWith(player, "Undone by the GM: Mara did not forget “Mend” here.")).toHaveCount(1);
  expect(statusOf(player, mara)).toMatchObject({ oblivion: 5, traits: ["Nurse", "Stubborn", "Mend"] });
  await expect(fate(player.card(id), "They hear us")).toContainText("Half comes true");

  // The same placement again asks for a trait afresh.
  await button(panel(player), "Confirm").click();
  await chooseToForget(player, player.card(id), "Nurse");
  await expect(gm.lastCard()).toContainText("Mara forgets Nurse");
  expect(statusOf(gm, mara).traits).toEqual(["Stubborn", "Mend"]);

  await button(gm.card(id), "Undo this action").click();
  await expect(track(row)).toHaveText("5 of 8");
  await confirmAction(gm, id, { placement: [0, 2] });
  expect(statusOf(gm, mara)).toMatchObject({ oblivion: 6, traits: ["Nurse", "Stubborn", "Mend"] });
});

test("the GM cancels an action, brings it back, finishes it for its player and restores the trait", async ({
  table,
}) => {
  const { gm, player, mara } = await seatMara(table);
  await pay(player, mara, 5);
  const id = await rollPush(player, mara, 4);
  await expect(button(panel(player), "Confirm")).toBeVisible();
  await expect(button(panel(player), "Cancel this action")).toHaveCount(0);
  await expect(button(player.sidebar("actors"), "Journey")).toHaveCount(0);

  const row = await survivorRow(gm);
  await button(panel(gm), "Cancel this action").click();
  await expect(player.card(id)).toContainText("Cancelled. Nothing was spent.");
  await expect(player.lastCard()).toContainText("The GM cancels an action of Mara.");
  await expect(confirmAction(player, id, { placement: [0] })).rejects.toThrow("This action was cancelled.");
  await player.close();

  await button(gm.card(id), "Bring this action back").click();
  await expect(gm.lastCard()).toContainText("The GM brings back an action of Mara.");
  await expect(panel(gm)).toContainText("Oblivion 5 + 4 fills the track");
  await press(panel(gm), "Confirm");
  await chooseToForget(gm, row, "Stubborn");
  await expect(gm.lastCard()).toContainText("Mara forgets Stubborn");

  await button(row, "Restore: Stubborn").click();
  await expect(gm.lastCard()).toContainText("Mara remembers “Stubborn” again.");
  await expect(cardsWith(gm, "Mara forgets")).toContainText("The GM has since returned this trait.");
  expect(statusOf(gm, mara)).toMatchObject({ oblivion: 0, traits: ["Nurse", "Stubborn", "Mend"] });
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
  expect(statusOf(gm, mara)).toEqual({ oblivion: 1, size: 4, traits: ["Nurse"], lost: false });
});

test("the GM sets one survivor's track, down to zero, and an earlier push can no longer be undone", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  const ivo = await createSurvivor(gm, undefined, { name: "Ivo" });
  const push = await pay(gm, mara, 2);
  const row = await survivorRow(gm);
  for (const value of [7, 1, 0, 1]) {
    await button(row, `Set oblivion to ${value}`).click();
    await expect(track(row)).toHaveText(`${value} of 8`);
    await expect(gm.lastCard()).toContainText(`The GM sets the oblivion of Mara to ${value} of 8.`);
  }
  expect(oblivion(gm, ivo)).toBe(0);
  await expect(undoAction(gm, push)).rejects.toThrow("The track has changed since this action");
});

test("shrinking the track takes no trait, and no setting rewrites what a push did", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  const sheet = await player.open(mara);
  const first = await pay(player, mara, 6);
  await setSetting(gm, "trackSize", 4);
  await expect(track(sheet)).toHaveText("3 of 4");
  expect(statusOf(player, mara)).toMatchObject({ traits: ["Nurse", "Stubborn", "Mend"], lost: false });
  await expect(player.card(first)).toContainText("Oblivion 0 + 6 made 6 of 8.");

  await setSetting(gm, "carry", true);
  await pay(player, mara, 3, "Mend");
  await expect(track(sheet)).toHaveText("2 of 4");
  // The excess stops one short of full, so one push takes one trait.
  await pay(player, mara, 6, "Nurse");
  await expect(track(sheet)).toHaveText("3 of 4");

  await setSetting(gm, "carry", false);
  await setSetting(gm, "trackSize", 20);
  await expect(track(sheet)).toHaveText("3 of 20");
  expect(statusOf(player, mara).traits).toEqual(["Stubborn"]);
});

test("the three rulings are world settings, and a fourth die is rolled only when allowed", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const settings = ["trackSize", "carry", "fourthDie"].map((key) =>
    gm.game.settings.settings.get(`${gm.game.system.id}.${key}`),
  );
  expect(settings).toMatchObject([
    { scope: "world", config: true, default: 8, range: { min: 4, max: 20 } },
    { scope: "world", config: true, default: false },
    { scope: "world", config: true, default: false },
  ]);

  const mara = await createSurvivor(gm);
  const all = { using: ["Nurse", "Stubborn", "Mend"], push: true };
  await expect(rollAction(gm, mara, [], all)).rejects.toThrow("Three dice is the most");
  await setSetting(gm, "fourthDie", true);
  await rollAction(gm, mara, [1, 2, 3, 4], all);
  await expect(panel(gm).getByRole("button", { name: "Die showing" })).toHaveCount(4);
});

test("a track that the GM sets holds for a player after a reload, and the next push adds to it", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await pay(player, mara, 2);
  await press(await gm.open(mara), "Set oblivion to 6");
  await player.reload();
  const sheet = await player.open(mara);
  await expect(track(sheet)).toHaveText("6 of 8");
  await expect(button(sheet, /^Set oblivion/)).toHaveCount(0);
  await expect(player.card(await pay(player, mara, 1))).toContainText("Oblivion 6 + 1 made 7 of 8.");
});

test("the GM cancels an action, and nothing is spent", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  const id = await rollPush(player, mara, 4);
  await press(panel(gm), "Cancel this action");
  await expect(panel(player)).toHaveCount(0);
  expect(oblivion(player, mara)).toBe(0);
  await press(gm.card(id), "Bring this action back");
  await press(panel(player), "Confirm");
  expect(oblivion(gm, mara)).toBe(4);
});

test("undoing the push that took the last trait brings a Lost survivor back, one action at a time", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  await setSetting(gm, "trackSize", 4);
  for (const trait of ["Nurse", "Stubborn", "Mend"]) await pay(gm, mara, 4, trait);
  const row = await survivorRow(gm);
  await expect(row).toContainText("Lost");
  await press(row, "Undo latest");
  await expect(row).not.toContainText("Lost");
  expect(statusOf(gm, mara)).toEqual({ oblivion: 0, size: 4, traits: ["Mend"], lost: false });
  await press(row, "Undo latest");
  expect(statusOf(gm, mara).traits).toEqual(["Stubborn", "Mend"]);
});

test("a track cannot be set while a trait is owed, so chat, the track and Undo still agree", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  for (const cost of [5, 4]) await pay(gm, mara, cost);
  const row = await survivorRow(gm);
  await press(row, "Set oblivion to 3");
  await expect(gm.notification("The track is full until Mara forgets a trait.")).toBeVisible();
  await expect(cardsWith(gm, "The GM sets")).toHaveCount(0);
  await expect(track(row)).toHaveText("Full");
  await press(row, "Undo latest", "Set oblivion to 3");
  await expect(track(row)).toHaveText("3 of 8");
});
