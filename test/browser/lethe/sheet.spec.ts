import { expect, test } from "../support/index.ts";
import { button, cardSaying, countCards, createItem, createSurvivor, enter, field, pay, roll } from "./support.ts";
import { seatMara, setSetting, status, stored, tick, track } from "./support.ts";

test("a blank survivor has a portrait and a linked token, and is written in place", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const made = await gm.evaluate(async () => {
    const { uuid, img, prototypeToken } = await Actor.create({ name: "Survivor", type: "survivor" });
    return { uuid, img, linked: prototypeToken.actorLink };
  });
  expect(made).toMatchObject({ img: expect.stringContaining("systems/oubliettes-lethe/"), linked: true });

  const sheet = await gm.open(made.uuid);
  await enter(field(sheet, "Name"), "Odile");
  await field(sheet, "Description").fill("She kept the ferry.");
  await enter(field(sheet, "Verb"), "Row");
  await enter(field(sheet, "Noun"), "Pilot");
  await field(sheet, "Adjective").fill("Wry");
  await field(sheet, "Notes").fill("Owes Mara a lamp.");
  await button(sheet, "Done").click();
  await expect(button(sheet, "Wry")).toBeVisible();
  await table.rest();

  await gm.reload();
  await gm.open(made.uuid);
  expect(await status(gm, made.uuid)).toEqual({ oblivion: 0, size: 8, traits: ["Pilot", "Wry", "Row"], lost: false });
  await expect(field(sheet, "Name")).toHaveValue("Odile");
  await expect(field(sheet, "Description")).toHaveValue("She kept the ferry.");
  await expect(field(sheet, "Notes")).toHaveValue("Owes Mara a lamp.");
  await expect(track(sheet)).toHaveText("0 of 8");
  expect(await countCards(gm, "action")).toBe(0);
});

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
  await table.rest();
  expect((await status(gm, mara)).traits).toEqual(["Surgeon", "Stubborn"]);
  await expect(cardSaying(gm, "Mara forgets")).toContainText("Mend");
});

test("an observer reads the sheet with no controls, and a limited viewer sees only who it is", async ({ table }) => {
  const [gm, observer, stranger] = await table.joinAll("Gamemaster", "Player 2", "Player 3");
  const mara = await createSurvivor(gm, "Player 1", { description: "She worked nights." });
  await gm.give(mara, "Player 2", "OBSERVER");
  await gm.give(mara, "Player 3", "LIMITED");
  await gm.evaluate((uuid) => fromUuidSync(uuid).update({ "system.notes": "Hides the key." }).then(Boolean), mara);
  await pay(gm, mara, 3);
  await roll(gm, mara, [4], { using: ["Nurse"] });
  await table.rest();

  const read = (await observer.open(mara)).locator(".window-content");
  for (const text of ["She worked nights.", "Nurse", "Stubborn", "Mend", "3 of 8", "The lamp dies", "Hides the key."])
    await expect(read).toContainText(text);
  await expect(read.getByRole("button").or(read.getByRole("textbox"))).toHaveCount(0);

  const glimpse = (await stranger.open(mara)).locator(".window-content");
  await expect(glimpse).toHaveText("Mara She worked nights.");
  await expect(glimpse.locator("img")).toBeVisible();
  expect(await glimpse.innerHTML()).not.toMatch(/Nurse|Oblivion|lamp|Hides/);
});

test("a second noun replaces the first only after asking, and a delver's bonus is refused", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  const noun = await createItem(gm, "trait", "Thief", { kind: "noun", description: "Of small things." });
  const sheet = await gm.open(mara);
  const before = await stored(gm, mara);

  await gm.drop(await createItem(gm, "bonus", "Rope"), track(sheet));
  await expect(gm.notification("A survivor takes traits and threats, and “Rope” is neither.")).toBeVisible();
  await gm.drop(noun, track(sheet));
  const question = gm.window("Replace a trait");
  await expect(question).toContainText("Replace “Nurse” with “Thief”?");
  await button(question, "No").click();
  await table.rest();
  expect(await stored(gm, mara)).toEqual(before);

  await gm.drop(noun, track(sheet));
  await button(question, "Yes").click();
  await expect(sheet).toContainText("Of small things.");
  expect((await status(gm, mara)).traits).toEqual(["Thief", "Stubborn", "Mend"]);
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

test("Enter never rolls, and Escape after ticking push spends and posts nothing", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  const sheet = await gm.open(mara);
  const before = await stored(gm, mara);
  await button(sheet, "Nurse").click();
  await enter(field(sheet, "What could go wrong?"), "Smoke");
  await expect(button(sheet, "Remove: Smoke")).toBeVisible();
  await field(sheet, "What could go wrong?").press("Enter");
  await enter(field(sheet, "What do you attempt?"), "Cross the ward");
  await field(sheet, "Name").press("Enter");
  await tick(sheet, "Push").click();
  await expect(tick(sheet, "Push")).toBeChecked();

  await gm.keyboard.press("Escape");
  await expect(button(sheet, "Begin an action")).toBeVisible();
  await table.rest();
  expect(await stored(gm, mara)).toEqual(before);
  await button(sheet, "Mend").click();
  await expect(tick(sheet, "Push")).not.toBeChecked();
  await expect(tick(sheet, "Nurse")).not.toBeChecked();
});

test("a half-typed threat outlives a change by the GM and a dropped threat, and is rolled", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  const fog = await createItem(gm, "threat", "Fog");
  const sheet = await player.open(mara);
  await button(sheet, "Nurse").click();
  await field(sheet, "What could go wrong?").fill("The stairs");
  await pay(gm, mara, 2);
  await expect(track(sheet)).toHaveText("2 of 8");
  await player.keyboard.type(" creak");

  await player.drop(fog, track(sheet));
  await expect(button(sheet, "Remove: Fog")).toBeVisible();
  await expect(field(sheet, "What could go wrong?")).toHaveValue("The stairs creak");
  await button(sheet, "Roll").click();
  await expect(gm.lastCard()).toContainText(/Fog.*The stairs creak/s);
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
  await button(sheet, "Forget Nurse").click();
  await expect(field(sheet, "What do you attempt?")).toHaveValue("Cross the ward");
  await expect(field(sheet, "What could go wrong?")).toHaveValue("Smoke");
  await expect(button(sheet, "Act without dice")).toBeVisible();
});

test("a LetheRoll is itself again after a reload, and /r 2d6 stays an ordinary roll", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const id = await roll(gm, await createSurvivor(gm), [6, 2, 4], { using: ["Nurse", "Mend"], push: true });
  const plain = await gm.evaluate(async () => (await Roll.create("2d6").toMessage()).id);
  await gm.reload();
  const revived = await gm.evaluate((id) => {
    const [roll] = game.messages.get(id).rolls;
    return [roll.constructor.name, roll.formula, roll.faces, roll.pushed, roll.resolve([0, 2])];
  }, id);
  expect(revived).toEqual(["LetheRoll", "3d6", [6, 2, 4], true, { faces: [6, 4], cost: 4 }]);
  expect(await gm.evaluate((id) => game.messages.get(id).rolls[0].constructor.name, plain)).toBe("Roll");
});
