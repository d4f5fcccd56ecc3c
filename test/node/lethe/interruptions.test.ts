// An operation is several writes, and Foundry has no transactions. These stop one part of the way through.
import { button, press } from "../support/controls.ts";
import { countCards } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { confirmAction, oblivion, overviewRow, pay, rollPush, seatMara, statusOf, track } from "../support/lethe.ts";

const CUT = "The practice table has stopped";

test("a confirmation cut off before its forgetting is charged once, and the trait stays owed", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await pay(player, mara, 5);
  const id = await rollPush(player, mara, 4);
  player.cutAfterWrite(1);
  await expect(confirmAction(player, id, { placement: [0], forget: "Mend" })).rejects.toThrow(CUT);
  await player.reload();
  const sheet = await player.open(mara);
  await expect(track(sheet)).toHaveText("Full");
  await press(sheet, "Forget Mend");
  expect(statusOf(gm, mara)).toEqual({ oblivion: 0, size: 8, traits: ["Nurse", "Stubborn"], lost: false });
});

test("a push whose card is cut off is still owed on the sheet", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  player.cutAfterWrite(1);
  await expect(rollPush(player, mara, 4)).rejects.toThrow(CUT);
  await player.reload();
  await press(await player.open(mara), "Place highest", "Confirm");
  expect([oblivion(gm, mara), countCards(gm, "action")]).toEqual([4, 0]);
});

for (const stored of [false, true]) {
  test(`a confirmation ${stored ? "stored" : "lost"} and never answered is charged once, after a reload`, async ({
    table,
  }) => {
    const { gm, player, mara } = await seatMara(table);
    const id = await rollPush(player, mara, 4);
    await press(player.card(id), "Place highest");
    player.neverAnswerWrite(1, { stored });
    await press(player.card(id), "Confirm");
    expect(oblivion(gm, mara)).toBe(stored ? 4 : 0);
    await player.reload();
    await expect(button(player.card(id), "Confirm")).toHaveCount(stored ? 0 : 1);
    await confirmAction(player, id, { placement: [0] });
    expect(oblivion(gm, mara)).toBe(4);
  });
}

test("a correction whose line in chat is vetoed still stands", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  const row = await overviewRow(gm);
  gm.vetoWrite(2);
  await press(row, "Set oblivion to 3");
  expect([oblivion(player, mara), countCards(player, "notice")]).toEqual([3, 0]);
});
