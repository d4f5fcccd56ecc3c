import { expect, test } from "../support/index.ts";
import {
  addWound,
  answer,
  box,
  button,
  closeSheet,
  createDelvers,
  enter,
  expectFaces,
  itemNames,
  itemUuid,
  messageCount,
  packed,
  press,
  roll,
  setSetting,
  tick,
} from "./support.ts";

test("one click on a trait rolls it, and another user sees the dice and the result", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(table, gm, "Wren");
  const sheet = await player.open(wren);

  for (const [trait, faces, verdict, mode] of [
    ["Climbing", [1, 4], "Success", "Two dice, either 4 or more"],
    ["Rope", [3, 3], "Failure", "Two dice, either 4 or more"],
    ["Lying", [6, 3], "Failure", "Two dice, both 4 or more"],
    ["Lying", [4, 5], "Success", "Two dice, both 4 or more"],
    [/^Plain roll/, [4], "Success", "One die, 4 or more"],
    [/^Plain roll/, [3], "Failure", "One die, 4 or more"],
  ]) {
    const before = await messageCount(gm);
    await player.forceDice(...faces);
    await press(table, sheet, trait);
    expect(await messageCount(gm)).toBe(before + 1);
    await expectFaces(gm.lastCard(), ...faces);
    for (const text of ["Wren", verdict, mode]) await expect(gm.lastCard()).toContainText(text);
    if (typeof trait === "string") await expect(gm.lastCard()).toContainText(trait);
  }
});

test("traits, an edge and a hindrance combine, and the button shows the dice and the chance", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(table, gm, "Wren");
  const sheet = await gm.open(wren);
  const rollButton = button(sheet, /^(Plain roll|Roll) /);
  await expect(rollButton).toHaveAccessibleName(/^Plain roll One die.* 50%$/);
  await expect(button(sheet, "Climbing")).toContainText("75%");
  await expect(button(sheet, "Lying")).toContainText("25%");

  for (const [ticked, shown] of [
    ["Hindrance", /^Roll Two dice, both.* 25%$/],
    ["Edge", /^Roll One die.* 50%$/],
    ["Hindrance", /^Roll Two dice, either.* 75%$/],
    ["Combine: Climbing", /^Roll Two dice, either.* 75%$/],
    ["Combine: Lying", /^Roll One die.* 50%$/],
  ]) {
    await tick(sheet, ticked).click();
    await expect(rollButton).toHaveAccessibleName(shown);
  }
  await expect(button(sheet, "Rope")).toContainText("50%");

  await box(sheet, "What do you attempt?").fill("Bluff from the rafters");
  await gm.forceDice(5);
  await rollButton.click();
  await expect(gm.lastCard()).toContainText("Bluff from the rafters");
  await expectFaces(gm.lastCard(), 5);
  await expect(gm.lastCard().getByRole("listitem")).toHaveText(["Climbing", "Lying", "Edge"]);

  await expect(rollButton).toHaveAccessibleName(/^Plain roll/);
  await expect(sheet.getByRole("checkbox", { checked: true })).toHaveCount(0);
  await expect(box(sheet, "What do you attempt?")).toHaveValue("");
});

test("the world setting decides what a bonus and a flaw roll together", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(table, gm, "Wren");
  const sheet = await gm.open(wren);

  for (const [clash, chance, faces, verdict] of [
    ["bad", "25%", [6, 1], "Failure"],
    ["good", "75%", [1, 6], "Success"],
    ["cancel", "50%", [2], "Failure"],
  ]) {
    await tick(sheet, "Combine: Lying").click();
    await setSetting(gm, "clash", clash);
    await expect(button(sheet, "Climbing")).toContainText(chance);
    await gm.forceDice(...faces);
    await press(table, sheet, "Climbing");
    await expectFaces(gm.lastCard(), ...faces);
    await expect(gm.lastCard()).toContainText(verdict);
  }
});

test("a roll carries the attempt that the sheet shows, and Escape drops it with the ticks", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(table, gm, "Wren");
  const sheet = await gm.open(wren);
  const attempt = box(sheet, "What do you attempt?");
  const before = await messageCount(gm);

  await tick(sheet, "Edge").click();
  await attempt.fill("Second thoughts");
  await attempt.press("Escape");
  await expect(tick(sheet, "Edge")).not.toBeChecked();
  await expect(attempt).toHaveValue("");

  await attempt.fill("x".repeat(501));
  await press(table, sheet, "Climbing");
  await expect(gm.notification("the limit is 500")).toBeVisible();
  await expect(attempt).toHaveValue("x".repeat(501));
  expect(await messageCount(gm)).toBe(before);

  await attempt.fill("Scale the wall");
  await press(table, sheet, "Edit traits", "Done");
  await expect(attempt).toHaveValue("Scale the wall");
  await press(table, sheet, "Climbing");
  await expect(gm.lastCard()).toContainText("Scale the wall");
});

test("the description's words and sentences are counted while typing, and never block it", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(table, gm, "Wren");
  const sheet = await gm.open(wren);

  await box(sheet, "Description").fill("A one-eyed sweep from the coast. She owes money to every priest.");
  await expect(sheet).toContainText("12 words · 2 sentences");
  await expect(sheet).not.toContainText("aim for");
  await box(sheet, "Description").fill("Tired");
  await expect(sheet).toContainText("1 word · 1 sentence · aim for 10 to 40 words");
  await box(sheet, "Description").blur();
  await expect.poll(() => gm.evaluate((uuid) => fromUuidSync(uuid).system.description, wren)).toBe("Tired");
});

test("a bare new delver is filled in on the sheet, where Enter saves a line and rolls nothing", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await table.rest();
  const before = await messageCount(gm);
  const made = await gm.evaluate(async () => {
    const { uuid, img, prototypeToken } = await Actor.create({ type: "delver", name: "Delver" });
    return { uuid, img, linked: prototypeToken.actorLink };
  });
  expect(made).toMatchObject({ img: expect.stringContaining("systems/oubliettes-lethe/"), linked: true });
  const sheet = await gm.open(made.uuid);

  const lines = { Name: "Wren", "Good at": "Climbing", "Bad at": "Lying", Carries: "Rope", Wants: "Get home" };
  for (const [line, text] of Object.entries(lines)) await enter(table, box(sheet, line), text);
  await enter(table, box(sheet, "Good at"), "Diving");
  await sheet.getByText("Add or remove traits").click();
  await enter(table, box(sheet, "Another flaw"), "Singing");
  await press(table, sheet, "Done");
  await enter(table, box(sheet, "What do you attempt?"), "Nothing yet");

  for (const trait of ["Diving", "Rope", "Lying", "Singing"]) await expect(button(sheet, trait)).toBeVisible();
  await expect(sheet).toContainText("Get home");
  expect(await gm.evaluate((uuid) => fromUuidSync(uuid).name, made.uuid)).toBe("Wren");
  expect(await itemNames(gm, made.uuid, "bonus")).toEqual(["Diving", "Rope"]);
  expect(await messageCount(gm)).toBe(before);
});

test("editing or removing one row leaves every field of the others", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(table, gm, "Wren");
  for (const wound of ["Rope", "Limp", "Stammer"]) await addWound(gm, wren, wound);
  const others = () =>
    gm.evaluate(
      (uuid) =>
        fromUuidSync(uuid)
          .toObject()
          .items.filter(({ name }) => !/limp|Stammer|Lying|Haggling/i.test(name)),
      wren,
    );
  const before = await others();
  const sheet = await gm.open(wren);
  await press(table, sheet, "Edit traits");

  await enter(table, box(sheet, "Scar").first(), "A bad limp");
  await enter(table, box(sheet, "Bad at"), "Haggling");
  await enter(table, box(sheet, "Good at"), " ");
  await expect(gm.notification("That needs a name.")).toBeVisible();
  await press(table, sheet, "Remove: Stammer");
  await answer(table, gm, "Remove “Stammer” for good?", "No");
  expect(await itemNames(gm, wren, "wound")).toEqual(["Rope", "A bad limp", "Stammer"]);
  await press(table, sheet, "Remove: Stammer");
  await answer(table, gm, "Remove “Stammer” for good?", "Yes");

  expect(await itemNames(gm, wren, "wound")).toEqual(["Rope", "A bad limp"]);
  expect(await itemNames(gm, wren, "flaw")).toEqual(["Haggling"]);
  expect(await others()).toEqual(before);
  expect(before).toHaveLength(4);
});

test("an observer reads the sheet without controls, and a limited viewer gets only its head", async ({ table }) => {
  const [gm, other] = await table.joinAll("Gamemaster", "Player 2");
  const [wren] = await createDelvers(table, gm, "Wren");
  await addWound(gm, wren, "Limp");
  await gm.give(wren, "Player 2", "OBSERVER");
  await table.rest();

  let sheet = await other.open(wren);
  for (const text of ["Wren goes down shafts.", "Climbing", "Lying", "Rope", "Get home", "Scar: Limp"])
    await expect(sheet).toContainText(text);
  await expect(sheet.getByRole("textbox")).toHaveCount(0);
  await expect(sheet.getByRole("checkbox")).toHaveCount(0);
  await expect(button(sheet, /Climbing|roll|Edit traits|Heal/)).toHaveCount(0);

  await closeSheet(other, wren);
  await gm.give(wren, "Player 2", "LIMITED");
  await table.rest();
  sheet = await other.open(wren);
  await expect(sheet.getByRole("heading", { name: "Wren", level: 2 })).toBeVisible();
  await expect(sheet).toContainText("Wren goes down shafts.");
  expect(await sheet.innerHTML()).not.toMatch(/Climbing|Lying|Rope|Get home|Limp/);
});

test("a delver takes dropped rewards and scars, and refuses other items with the reason", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(table, gm, "Wren");
  const sheet = await gm.open(wren);
  const target = sheet.getByText("Get home");
  const size = () => gm.evaluate((uuid) => fromUuidSync(uuid).items.size, wren);

  const noun = await gm.evaluate(async () => (await Item.create({ type: "trait", name: "Sailor" })).uuid);
  const scene = await packed(gm, "oubliettes-items", "scene");
  for (const { uuid, name } of [{ uuid: noun, name: "Sailor" }, scene]) {
    await gm.drop(uuid, target);
    await expect(gm.notification(`“${name}” is none of these`)).toBeVisible();
  }
  await gm.drop(await itemUuid(gm, wren, "Rope"), target);
  await table.rest();
  expect(await size()).toBe(4);

  const [reward, scar] = [await packed(gm, "oubliettes-items", "bonus"), await packed(gm, "oubliettes-items", "wound")];
  await gm.drop(reward.uuid, target);
  await expect(sheet).toContainText(reward.name);
  await gm.drop(scar.uuid, target);
  await expect(button(sheet, scar.name)).toContainText("25%");
  expect(await size()).toBe(6);
});

test("a TrialRoll is itself again after a reload, and an ordinary roll stays ordinary", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(table, gm, "Wren");
  const ids = [await roll(gm, wren, [4]), await roll(gm, wren, [5, 2], "Rope"), await roll(gm, wren, [5, 2], "Lying")];
  const ordinary = await gm.evaluate(async () => (await Roll.create("2d6").toMessage()).id);
  await gm.reload();

  const read = (id) =>
    gm.evaluate((id) => {
      const [roll] = game.messages.get(id).rolls;
      return [roll.constructor.name, roll.formula, roll.mode, roll.faces, roll.succeeded];
    }, id);
  expect(await Promise.all(ids.map(read))).toEqual([
    ["TrialRoll", "1d6", "plain", [4], true],
    ["TrialRoll", "2d6kh", "good", [5, 2], true],
    ["TrialRoll", "2d6kl", "bad", [5, 2], false],
  ]);
  await expectFaces(gm.card(ids[2]), 5, 2);
  await expect(gm.card(ids[2])).toContainText("Failure");
  expect(await gm.evaluate((id) => game.messages.get(id).rolls[0].constructor === Roll, ordinary)).toBe(true);
  await expect(gm.card(ordinary)).toContainText("2d6");
  await expect(gm.card(ordinary)).not.toContainText(/Success|Failure/);
});
