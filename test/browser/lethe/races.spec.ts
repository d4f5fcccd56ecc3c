import { expect, test } from "../support/index.ts";
import { button, cardSaying, confirm, countCards, createSurvivor, field, oblivion, overviewRow } from "./support.ts";
import { pay, rollPush, seatMara, status, tick, yes } from "./support.ts";

/** Each seat clicks before it has heard of the others' clicks. */
async function together(table, clicks) {
  await table.rest();
  for (const [seat] of clicks) await seat.hold();
  for (const [, target] of clicks) await target.click();
  // A click may have to fetch its code first.
  await table.rest();
  for (const [seat] of clicks) await seat.release();
  await table.rest();
}

test("triple clicks at 500 ms lag make one roll, one charge and one forgetting", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  await pay(gm, mara, 5);
  const sheet = await gm.open(mara);
  await button(sheet, "Nurse").click();
  await field(sheet, "What could go wrong?").fill("Smoke");
  await tick(sheet, "Push").click();
  await gm.forceDice(4, 4);
  await table.setLag(500);
  for (const name of ["Roll", "Place highest", "Confirm"]) await button(sheet, name).click({ clickCount: 3 });
  // The dialog's Yes opens under this button.
  await button(sheet, "Forget Nurse").click({ clickCount: 3 });
  await yes(gm).click({ clickCount: 3 });
  await expect(gm.lastCard()).toContainText("Mara forgets Nurse");
  await table.setLag(0);
  await table.rest();

  await gm.reload();
  expect(await status(gm, mara)).toMatchObject({ oblivion: 0, traits: ["Stubborn", "Mend"] });
  expect([await countCards(gm, "action"), await countCards(gm, "forgetting")]).toEqual([2, 1]);
});

test("a player and the GM who confirm and choose together pay once and forget one trait", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await pay(player, mara, 5);
  const id = await rollPush(player, mara, 4);
  await button(player.card(id), "Place highest").click();
  await expect(gm.card(id)).toContainText("fills the track");
  await together(
    table,
    [gm, player].map((seat) => [seat, button(seat.card(id), "Confirm")]),
  );
  await button(gm.card(id), "Forget Nurse").click();
  await button(player.card(id), "Forget Mend").click();
  await together(
    table,
    [gm, player].map((seat) => [seat, yes(seat)]),
  );

  await player.reload();
  const { traits, oblivion } = await status(gm, mara);
  expect([traits.length, oblivion]).toEqual([2, 0]);
  for (const seat of [gm, player]) {
    expect((await status(seat, mara)).traits).toEqual(traits);
    await expect(cardSaying(seat, "Mara forgets")).toContainText([traits.includes("Mend") ? "Nurse" : "Mend"]);
  }
  expect(await countCards(gm, "forgetting")).toBe(1);
});

for (const [who, second] of [
  ["two GMs", "Assistant"],
  ["one GM in two tabs", "Gamemaster"],
]) {
  test(`the same corrections by ${who} are made once, with one line each`, async ({ table }) => {
    const seats = await table.joinAll("Gamemaster", second);
    const [gm] = seats;
    const mara = await createSurvivor(gm);
    await pay(gm, mara, 2);
    await pay(gm, mara, 3);
    const rows = [await overviewRow(gm), await overviewRow(seats[1])];
    for (const [name, line, level] of [
      ["Undo latest", "The GM undoes", 2],
      ["Cancel this action", "The GM cancels", 2],
      ["Set oblivion to 6", "The GM sets", 6],
    ]) {
      await together(
        table,
        seats.map((seat, index) => [seat, button(rows[index], name)]),
      );
      for (const seat of seats) {
        await expect(cardSaying(seat, line)).toHaveCount(1);
        expect(await oblivion(seat, mara)).toBe(level);
      }
    }
  });
}

test("two pushes confirmed at once at 5 of 8 are both charged, and a trait is owed", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await pay(player, mara, 5);
  const [first, second] = [await rollPush(player, mara, 2), await rollPush(player, mara, 2)];
  for (const id of [first, second]) await button(player.card(id), "Place highest").click();
  await together(table, [
    [player, button(player.card(first), "Confirm")],
    [gm, button(gm.card(second), "Confirm")],
  ]);
  for (const seat of [gm, player]) {
    await expect(seat.card(first)).toContainText("Oblivion 5 + 2 made 7 of 8.");
    await expect(seat.card(second)).toContainText("Oblivion 7 + 2 filled the track.");
    await expect(button(seat.card(second), "Forget Mend")).toBeVisible();
  }
});

test("two confirmations by one macro at once are both charged, and take one trait", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  await pay(gm, mara, 5);
  const ids = [await rollPush(gm, mara, 2), await rollPush(gm, mara, 2)];
  await Promise.all(ids.map((id) => confirm(gm, id, { placement: [0], forget: "Mend" })));
  expect(await status(gm, mara)).toMatchObject({ oblivion: 0, traits: ["Nurse", "Stubborn"] });
});
