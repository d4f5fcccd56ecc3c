import { button, cardsWith, press } from "../support/controls.ts";
import { countCards } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import {
  confirmAction,
  createSurvivor,
  goTo,
  oblivion,
  survivorRow,
  panel,
  pay,
  pickToForget,
  rollPush,
  seatMara,
  statusOf,
} from "../support/lethe.ts";
import { inTurn, together } from "../support/races.ts";

test("a player and the GM who confirm and choose together pay once and forget one trait", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await pay(player, mara, 5);
  const id = await rollPush(player, mara, 4);
  await expect(panel(gm)).toContainText("fills the track");
  await together(...[gm, player].map((seat) => [seat, button(panel(seat), "Confirm")]));
  await together(
    [gm, await pickToForget(gm, gm.card(id), "Nurse")],
    [player, await pickToForget(player, player.card(id), "Mend")],
  );

  await player.reload();
  const { traits, oblivion } = statusOf(gm, mara);
  expect([traits.length, oblivion]).toEqual([2, 0]);
  for (const seat of [gm, player]) {
    expect(statusOf(seat, mara).traits).toEqual(traits);
    await expect(cardsWith(seat, "Mara forgets")).toContainText([traits.includes("Mend") ? "Nurse" : "Mend"]);
  }
  expect(countCards(gm, "forgetting")).toBe(1);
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
    const rows = [await survivorRow(gm), await survivorRow(seats[1])];
    for (const [name, line, level] of [
      ["Undo latest", "The GM undoes", 2],
      ["Cancel this action", "The GM cancels", 2],
      ["Set oblivion to 6", "The GM sets", 6],
    ]) {
      await together(...seats.map((seat, index) => [seat, button(rows[index].or(panel(seat)), name)]));
      for (const seat of seats) {
        await expect(cardsWith(seat, line)).toHaveCount(1);
        expect(oblivion(seat, mara)).toBe(level);
      }
    }
  });
}

test("two pushes confirmed at once at 5 of 8 are both charged, and a trait is owed", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await pay(player, mara, 5);
  const [first, second] = [await rollPush(player, mara, 2), await rollPush(player, mara, 2)];
  await together(
    [player, button(await goTo(player, first), "Confirm")],
    [gm, button(await goTo(gm, second), "Confirm")],
  );
  for (const seat of [gm, player]) {
    await expect(seat.card(first)).toContainText("Oblivion 5 + 2 made 7 of 8.");
    await expect(seat.card(second)).toContainText("Oblivion 7 + 2 filled the track.");
    await expect(button(seat.card(second), "Choose what to forget")).toBeVisible();
  }
});

test("two confirmations by one macro at once are both charged, and take one trait", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  await pay(gm, mara, 5);
  const ids = [await rollPush(gm, mara, 2), await rollPush(gm, mara, 2)];
  await Promise.all(ids.map((id) => confirmAction(gm, id, { placement: [0], forget: "Mend" })));
  expect(statusOf(gm, mara)).toMatchObject({ oblivion: 0, traits: ["Nurse", "Stubborn"] });
});

test("two GMs restoring different traits at once restore both", async ({ table }) => {
  const [gm, assistant] = await table.joinAll("Gamemaster", "Assistant");
  const mara = await createSurvivor(gm);
  for (const trait of ["Nurse", "Nurse", "Mend", "Mend"]) await pay(gm, mara, 6, trait);
  const sheets = [await gm.open(mara), await assistant.open(mara)];
  await inTurn([gm, () => press(sheets[0], "Restore: Nurse")], [assistant, () => press(sheets[1], "Restore: Mend")]);
  expect(statusOf(gm, mara).traits).toEqual(["Nurse", "Stubborn", "Mend"]);
});

test("an open push that fills the track is known to, though a private one was confirmed with it", async ({ table }) => {
  const { gm, player, others, mara } = await seatMara(table, "Player 2");
  await player.setVisibility("gm");
  const hidden = await rollPush(player, mara, 3);
  await player.setVisibility("public");
  const open = await rollPush(player, mara, 6);
  await together(
    [gm, button(await goTo(gm, hidden), "Confirm")],
    [player, button(await goTo(player, open), "Confirm")],
  );
  expect(statusOf(others[0], mara)).toEqual(statusOf(gm, mara));
  await expect(others[0].card(open)).toContainText("Mara must choose a trait to forget.");
});
