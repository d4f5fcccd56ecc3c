import { button, cardsWith, enter, field, tick } from "../support/controls.ts";
import { createItem, setSetting } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { chooseToForget, createSurvivor, pay, rollAction, statusOf, track } from "../support/lethe.ts";

test("rewording a trait leaves the others alone, and a forgotten one stays forgotten", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  await pay(gm, mara, 6);
  await pay(gm, mara, 2, "Mend");
  const sheet = await gm.open(mara);
  await button(sheet, "Edit traits").click();
  await enter(field(sheet, "Noun"), "Surgeon");
  await enter(field(sheet, "Verb"), "Stitch");
  await enter(field(sheet, "Adjective"), " ");
  await expect(gm.notification("That needs a name.")).toBeVisible();
  expect(statusOf(gm, mara).traits).toEqual(["Surgeon", "Stubborn"]);
  await expect(cardsWith(gm, "Mara forgets")).toContainText("Mend");
});

test("a second noun replaces the first only after asking, and a delver's bonus is refused", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  const noun = await createItem(gm, "trait", "Thief", { kind: "noun", description: "Of small things." });
  const bonus = await createItem(gm, "bonus", "Rope");
  const sheet = await gm.open(mara);
  const before = table.snapshot();

  await gm.drop(bonus, track(sheet));
  await expect(gm.notification("A survivor takes traits and threats, and “Rope” is neither.")).toBeVisible();
  await gm.drop(noun, track(sheet));
  const question = gm.window("Replace a trait");
  await expect(question).toContainText("Replace “Nurse” with “Thief”?");
  await button(question, "No").click();
  expect(table.snapshot()).toEqual(before);

  await gm.drop(noun, track(sheet));
  await button(question, "Yes").click();
  await expect(sheet).toContainText("Of small things.");
  expect(statusOf(gm, mara).traits).toEqual(["Thief", "Stubborn", "Mend"]);
});

test("before the roll, the sheet shows the dice, the bare threats and the exact risk of a push", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  await pay(gm, mara, 5);
  const sheet = await gm.open(mara);
  await button(sheet, "Nurse").click();
  const action = sheet.getByRole("group", { name: "A new action" });
  const preview = action.getByRole("status");
  await expect(tick(action, "Nurse")).toBeChecked();
  for (const text of ["Smoke", "Glass", "Dogs"]) await enter(field(action, "What could go wrong?"), text);
  await expect(preview).toHaveText("1 die. 2 threats must go without one.");

  // Three more fill the track. Both dice are placed, so both must show 3 or more: 16 in 36.
  await tick(action, "Push").click();
  await expect(preview).toContainText("2 dice. 1 threat must go without one.");
  await expect(preview).toContainText("44% chance that the push costs a trait, if you place your highest dice.");

  // Only the higher die is placed: 32 in 36.
  await button(action, "Remove: Glass").click();
  await button(action, "Remove: Dogs").click();
  await expect(preview).toContainText("2 dice. Every threat gets one. 89% chance");

  await tick(action, "Stubborn").click();
  await tick(action, "Mend").click();
  await expect(tick(action, "Push")).toBeDisabled();
  await expect(tick(action, "Push")).not.toBeChecked();
  await expect(preview).toHaveText(/3 dice\..*nothing to push for/s);

  await setSetting(gm, "fourthDie", true);
  await expect(tick(action, "Push")).toBeEnabled();
  await expect(preview).toContainText("4 dice.");
});

test("with no trait and no push, the action resolves at once and every threat lands", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const sheet = await gm.open(await createSurvivor(gm));
  await button(sheet, "Begin an action").click();
  await expect(sheet).toContainText("No dice: the action succeeds, and every threat lands.");
  await button(sheet, "Act without dice").click();
  await expect(gm.notification("Name at least one threat.")).toBeVisible();

  await field(sheet, "What could go wrong?").fill("The roof falls");
  await button(sheet, "Act without dice").click();
  await expect(gm.lastCard()).toContainText("The roof falls No die: lands in full");
  await expect(gm.lastCard()).toContainText("The action succeeds.");
  await expect(button(sheet, "Confirm")).toHaveCount(0);
});

test("an action interrupted by a full track comes back as it was typed", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  await pay(gm, mara, 6);
  const sheet = await gm.open(mara);
  await button(sheet, "Nurse").click();
  await field(sheet, "What do you attempt?").fill("Cross the ward");
  await field(sheet, "What could go wrong?").fill("Smoke");
  await pay(gm, mara, 2);
  await chooseToForget(gm, sheet, "Nurse");
  await expect(field(sheet, "What do you attempt?")).toHaveValue("Cross the ward");
  await expect(field(sheet, "What could go wrong?")).toHaveValue("Smoke");
  await expect(button(sheet, "Act without dice")).toBeVisible();
});

test("a LetheRoll is itself again after a reload, and /r 2d6 stays an ordinary roll", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const id = await rollAction(gm, await createSurvivor(gm), [6, 2, 4], { using: ["Nurse", "Mend"], push: true });
  const plain = (await gm.globals.Roll.create("2d6").toMessage()).id;
  await gm.reload();
  const [roll] = gm.game.messages.get(id).rolls;
  const revived = [roll.constructor.name, roll.formula, roll.faces, roll.pushed, roll.resolve([0, 2])];
  expect(revived).toEqual(["LetheRoll", "3d6", [6, 2, 4], true, { faces: [6, 4], cost: 4 }]);
  expect(gm.game.messages.get(plain).rolls[0].constructor.name).toBe("Roll");
});
