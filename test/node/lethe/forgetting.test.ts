import { button, enter, field, press, spoken, unfold } from "../support/controls.ts";
import { setSetting, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import {
  chooseToForget,
  confirmAction,
  createSurvivor,
  forget,
  forgettingScreen as screen,
  panel,
  pay,
  rollPush,
  seatMara,
  statusOf,
  survivorRow,
  undoAction,
} from "../support/lethe.ts";

const traitOf = (client, uuid, name) => client.get(uuid).items.find((item) => item.name === name);

async function fillTrack(client, uuid) {
  await pay(client, uuid, 4);
  return pay(client, uuid, 4);
}

test("the choice opens for whoever filled the track, and the whole table watches the trait go", async ({ table }) => {
  const { gm, player, others, mara } = await seatMara(table, "Player 2");
  await traitOf(player, mara, "Mend").update({ "system.description": "Father’s <b>nets</b>" });
  await fillTrack(player, mara);
  await expect(button(screen(player), "Forget Mend")).toContainText("Father’s <b>nets</b>");
  for (const seat of [gm, ...others]) await expect(screen(seat)).toHaveCount(0);

  await press(screen(player), "Forget Mend", "Forget Mend");
  expect(statusOf(player, mara).traits).toHaveLength(3);
  await expect(screen(player).getByRole("textbox")).toHaveCount(0);
  await press(screen(player), "Let “Mend” go");
  for (const seat of [gm, player, ...others]) {
    await expect(screen(seat)).toContainText(/Mara forgets.*Mend.*Father’s <b>nets<\/b>/);
    await expect(spoken(seat, "This goes with it: Father’s")).toHaveCount(1);
  }
  await press(screen(gm), "Go on");
  await player.reload();
  for (const seat of [gm, player]) await expect(screen(seat)).toHaveCount(0);
  await expect(screen(others[0])).toHaveCount(1);
  await table.pass(8000);
  await expect(screen(others[0])).toHaveCount(0);
});

test("an untold memory is asked for, is kept while the choice is put off, and may be declined", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  const id = await fillTrack(player, mara);
  await press(screen(player), "Forget Nurse");
  await screen(player).getByRole("textbox").fill("The night ward");
  await press(screen(player), "Not yet");
  await expect(screen(player)).toHaveCount(0);
  await player.reload();
  await chooseToForget(player, player.card(id), "Nurse");
  await expect(gm.lastCard()).toContainText("The night ward");
  expect(traitOf(gm, mara, "Nurse").system.description).toBe("The night ward");

  await chooseToForget(player, player.card(await fillTrack(player, mara)), "Mend");
  await expect(gm.lastCard()).toContainText(/Mara forgets Mend$/);
});

test("a memory that cannot be saved keeps its trait, and stays in its field", async ({ table }) => {
  const { player, mara } = await seatMara(table);
  await fillTrack(player, mara);
  await press(screen(player), "Forget Nurse");
  await screen(player).getByRole("textbox").fill("The night ward");
  player.vetoWrite(1);
  await press(screen(player), "Let “Nurse” go");
  expect(statusOf(player, mara).traits).toHaveLength(3);
  await press(screen(player), "Let “Nurse” go");
  await expect(player.lastCard()).toContainText("The night ward");
});

test("the choice comes back after a reload, and a GM can make it instead", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  const id = await fillTrack(player, mara);
  await press(screen(player), "Not yet");
  for (const seat of [gm, player]) await seat.reload();
  await expect(screen(player)).toContainText("One trait goes, for good.");
  await expect(screen(gm)).toHaveCount(0);
  await chooseToForget(gm, gm.card(id), "Stubborn");
  await expect(screen(player)).toContainText("Mara forgets Stubborn");
});

test("a macro's forgettings and a Shadow's are watched in turn, and the last leaves Mara Lost", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  for (const trait of ["Nurse", "Mend"]) await forget(player, mara, trait);
  const row = await survivorRow(gm);
  await unfold(row, "Have a Shadow");
  await press(row, "Take Stubborn");
  for (const line of ["Mara forgets Nurse", "Mara forgets Mend", /A Shadow takes from Mara.*Mara is Lost/]) {
    await expect(screen(player)).toContainText(line);
    await press(screen(player), "Go on");
  }
  await expect(screen(player)).toHaveCount(0);
});

test("a private push's forgetting is shown only to those who may know, and ends if it is undone", async ({ table }) => {
  const { gm, player, others, mara } = await seatMara(table, "Player 2");
  await player.setVisibility("gm");
  await pay(player, mara, 4);
  const id = await pay(player, mara, 4, "Mend");
  for (const seat of [gm, player]) await expect(screen(seat)).toContainText("Mara forgets Mend");
  await expect(screen(others[0])).toHaveCount(0);
  await undoAction(gm, id);
  await expect(screen(player)).toHaveCount(0);
});

test("the choice and the water wait for 3D dice", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await pay(player, mara, 4);
  const stops = [];
  for (const { game } of [player, gm])
    game.dice3d = { waitFor3DAnimationByMessageID: () => new Promise((stop) => stops.push(stop)) };
  await pay(player, mara, 4);
  await expect(screen(player)).toHaveCount(0);
  await table.pass(6000);
  await press(screen(player), "Forget Mend", "Let “Mend” go");
  await press(screen(gm), "Go on");

  await forget(player, mara, "Nurse");
  await expect(screen(gm)).toHaveCount(0);
  for (const stop of stops) stop();
  await expect(screen(gm)).toContainText("Mara forgets Nurse");
});

test("a new survivor has a question for each memory, on the sheet and in its field", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const sheet = await gm.open(await createSurvivor(gm));
  const questions = await sheet.locator(".ol-recollection").texts();
  expect(new Set(questions).size).toBe(3);
  await press(sheet, "Edit traits");
  for (const [index, kind] of ["noun", "adjective", "verb"].entries())
    expect((await field(sheet, `The memory behind the ${kind}`).element()).placeholder).toBe(questions[index]);
});

test("a survivor with blank lines is led to write them before forgetting, and is not Lost", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm, undefined, { adjective: "", verb: "" });
  await expect(await gm.open(mara)).toContainText("Some traits are still blank.");
  await gm.get(mara).sheet.close();
  await pay(gm, mara, 4);
  const id = await pay(gm, mara, 4);
  await expect(confirmAction(gm, id, { forget: "Nurse" })).rejects.toThrow("Write the missing traits first.");
  await expect(button(gm.card(id), "Choose what to forget")).toHaveCount(0);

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
  await expect(panel(gm)).toContainText("Oblivion 0 + 5 fills the track, but no trait is left to forget.");
  await press(panel(gm), "Confirm");
  await expect(second.locator(".ol-card")).toContainText(/Oblivion 0 \+ 5 filled the track\. Say what you did$/);
});

test("the choice opens for the player when the GM confirms their push, and stays put off", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await fillTrack(gm, mara);
  await press(screen(player), "Not yet");
  await update(gm, mara, { name: "Vera" });
  await expect(screen(player)).toHaveCount(0);
});

test("a player who goes on typing as the choice opens has it put off", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  const description = field(await player.open(mara), "Description");
  await description.fill("She wor");
  await fillTrack(gm, mara);
  await expect(screen(player)).toHaveCount(1);
  await description.fill("She worked");
  await expect(screen(player)).toHaveCount(0);
});

test("the last trait needs no picking", async ({ table }) => {
  const { player, mara } = await seatMara(table);
  for (const trait of ["Nurse", "Mend"]) await forget(player, mara, trait);
  await fillTrack(player, mara);
  await press(screen(player), "Let “Stubborn” go");
  expect(statusOf(player, mara).lost).toBe(true);
});
