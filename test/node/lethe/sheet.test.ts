import { button, cardsWith, enter, field, press, tick } from "../support/controls.ts";
import { createItem, setSetting } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import {
  answerField,
  ask,
  chooseToForget,
  createSurvivor,
  panel,
  pay,
  rollAction,
  statusOf,
  track,
} from "../support/lethe.ts";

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
  await ask(gm, mara, "", "Smoke", "Glass", "Dogs");
  const action = panel(gm);
  const dice = button(action, "Roll").locator(".ol-die");
  await press(action, "Next");
  await expect(tick(action, "Nurse")).toBeChecked();
  await expect(action).toContainText("2 threats must go without a die.");

  // Three more fill the track. Both dice are placed, so both must show 3 or more: 16 in 36.
  await tick(action, "Push").click();
  await expect(dice).toHaveCount(2);
  await expect(action).toContainText("1 threat must go without a die.");
  await expect(action).toContainText("44% chance that the push costs a trait, if you place your highest dice.");

  // Only the higher die is placed: 32 in 36.
  await press(action, "Back");
  for (const name of ["Glass", "Dogs"]) await tick(action, name).click();
  await press(action, "Next");
  await expect(action).toContainText("89% chance");

  for (const name of ["Stubborn", "Mend"]) await tick(action, name).click();
  await expect(tick(action, "Push")).toBeDisabled();
  await expect(tick(action, "Push")).not.toBeChecked();
  await expect(action).toContainText("nothing to push for");
  await expect(dice).toHaveCount(3);

  await setSetting(gm, "fourthDie", true);
  await tick(action, "Push").click();
  await expect(dice).toHaveCount(4);
  await press(action, "Roll");
  expect(gm.game.messages.contents.at(-1).rolls[0].faces).toHaveLength(4);
});

test("with no trait and no push, the action resolves at once and every threat lands", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await press(await gm.open(await createSurvivor(gm)), "Begin an action");
  await press(panel(gm), "Ask the table", "Next");
  await expect(gm.notification("Name at least one threat.")).toBeVisible();

  await answerField(gm).fill("The roof falls");
  await press(panel(gm), "Next");
  await expect(panel(gm)).toContainText("No dice: the action succeeds, and every threat lands.");
  await press(panel(gm), "Act without dice");
  await expect(gm.lastCard()).toContainText("The roof falls No die: lands in full");
  await expect(gm.lastCard()).toContainText("The action succeeds.");
  await expect(panel(gm)).toHaveCount(0);
});

test("an action interrupted by a full track comes back as it was typed", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  await pay(gm, mara, 6);
  const sheet = await gm.open(mara);
  await button(sheet, "Nurse").click();
  await field(panel(gm), "What do you attempt?").fill("Cross the ward");
  await pay(gm, mara, 2);
  await chooseToForget(gm, sheet, "Nurse");
  await expect(field(panel(gm), "What do you attempt?")).toHaveValue("Cross the ward");
  await expect(panel(gm)).not.toContainText("Nurse");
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
