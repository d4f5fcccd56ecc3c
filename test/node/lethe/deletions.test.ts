// What an action leans on can go: its card, its survivor, its author.
import { button, cardsWith } from "../support/controls.ts";
import { clearChat, deleteDocument, itemUuid, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import {
  chooseToForget,
  confirmAction,
  createSurvivor,
  oblivion,
  survivorRow,
  panel,
  pay,
  rollAction,
  rollPush,
  seatMara,
  statusOf,
  track,
} from "../support/lethe.ts";

test("a push whose card is deleted is still owed, and the GM corrects it with the log cleared", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await pay(player, mara, 5);
  const id = await rollPush(player, mara, 4);
  await deleteDocument(player, `ChatMessage.${id}`);
  await player.reload();
  const sheet = await player.open(mara);
  await expect(track(sheet)).toHaveText("5 of 8");
  await button(panel(player), "Confirm").click();
  await expect(track(sheet)).toHaveText("Full");

  await clearChat(gm);
  await expect(player.cards()).toHaveCount(0);
  await chooseToForget(player, sheet, "Mend");
  const row = await survivorRow(gm);
  await expect(button(row, "Restore: Mend")).toBeVisible();
  await button(row, "Undo latest").click();
  await expect(panel(player)).toContainText("Oblivion 5 + 4 fills the track");
  expect(statusOf(player, mara)).toMatchObject({ oblivion: 5, traits: ["Nurse", "Stubborn", "Mend"] });
});

test("old cards show what was rolled after a trait is renamed and the survivor deleted", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  await pay(gm, mara, 6);
  const done = await rollAction(gm, mara, [5, 2], { using: ["Nurse"], push: true });
  const pending = await rollPush(gm, mara, 4);
  await confirmAction(gm, done, { placement: [0, 1], forget: "Mend" });
  await update(gm, itemUuid(gm, mara, "Nurse"), { name: "Thief" });
  await expect(await survivorRow(gm)).toContainText("Thief");
  await expect(gm.card(done)).toContainText("Nurse");

  await deleteDocument(gm, mara);
  await expect(gm.window("Journey:")).not.toContainText("Mara");
  await expect(button(gm.card(pending), "Go to the action").or(panel(gm))).toHaveCount(0);
  await gm.reload();
  await expect(gm.card(done)).toContainText(/Nurse.*The lamp dies.*They hear us/s);
  for (const name of ["5", "2"]) await expect(gm.card(done).getByRole("img", { name })).toBeVisible();
  await expect(cardsWith(gm, "Mara forgets")).toContainText("Mend");
  await expect(confirmAction(gm, pending, { placement: [0] })).rejects.toThrow("Mara no longer exists.");
});

test("an action whose author is gone can still be finished", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  const id = await rollPush(player, mara, 4);
  await player.close();
  await gm.game.users.getName("Player 1").delete();
  await gm.reload();
  await button(panel(gm), "Confirm").click();
  await expect(gm.card(id)).toContainText("Oblivion 0 + 4 made 4 of 8.");
});

// An unlinked token's actor is a copy with the same name, item ids and history, at a uuid of its own.
test("of two copies of one survivor, only the one that pushed pays", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  await pay(gm, mara, 1);
  const twin = (await gm.get(mara).clone({}, { save: true })).uuid;
  const id = await rollPush(gm, twin, 4);
  // The card finds its survivor by uuid, never by its speaker, which for a token names the base actor.
  await update(gm, `ChatMessage.${id}`, { "speaker.actor": gm.get(mara).id });
  await confirmAction(gm, id, { placement: [0] });
  expect([oblivion(gm, mara), oblivion(gm, twin)]).toEqual([1, 5]);
  expect(gm.get(mara).prototypeToken.actorLink).toBe(true);
});
