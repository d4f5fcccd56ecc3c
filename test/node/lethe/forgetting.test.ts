import { answer, button, enter, field, press } from "../support/controls.ts";
import { setSetting } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { chooseToForget, confirmAction, createSurvivor, pay, rollPush, seatMara, statusOf } from "../support/lethe.ts";

test("a trait is forgotten only after a question, whose default answer is no", async ({ table }) => {
  const { player, mara } = await seatMara(table);
  await pay(player, mara, 4);
  const card = player.card(await pay(player, mara, 4));
  await press(card, "Forget Mend");
  await expect(player.window("The track is full").locator("button[autofocus]")).toHaveText("No");
  await answer(player, "Should Mara forget “Mend” for good?", "No");
  expect(statusOf(player, mara).traits).toHaveLength(3);
  await chooseToForget(player, card, "Mend");
  expect(statusOf(player, mara).traits).toEqual(["Nurse", "Stubborn"]);
});

test("a survivor with blank lines is led to write them before forgetting, and is not Lost", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm, undefined, { adjective: "", verb: "" });
  await expect(await gm.open(mara)).toContainText("Some traits are still blank.");
  await gm.get(mara).sheet.close();
  await pay(gm, mara, 4);
  const id = await pay(gm, mara, 4);
  await expect(confirmAction(gm, id, { forget: "Nurse" })).rejects.toThrow("Write the missing traits first.");
  await expect(button(gm.card(id), "Forget Nurse")).toHaveCount(0);

  await press(gm.card(id), "Write the missing traits");
  const sheet = gm.window("Mara");
  await enter(field(sheet, "Adjective"), "Stubborn");
  await enter(field(sheet, "Verb"), "Mend");
  await chooseToForget(gm, sheet, "Nurse");
  expect(statusOf(gm, mara)).toMatchObject({ traits: ["Stubborn", "Mend"], lost: false });
});

test("a second push, confirmed after the first left the survivor Lost, shows no false sum", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  await setSetting(gm, "trackSize", 4);
  for (const trait of ["Nurse", "Stubborn"]) await pay(gm, mara, 4, trait);
  const second = gm.card(await rollPush(gm, mara, 5));
  await pay(gm, mara, 4, "Mend");
  await press(second, "Place highest");
  await expect(second).toContainText("Oblivion 0 + 5 fills the track, but no trait is left to forget.");
  await press(second, "Confirm");
  await expect(second.locator(".ol-card")).toContainText(/Oblivion 0 \+ 5 filled the track\.$/);
});
