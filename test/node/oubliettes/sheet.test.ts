import { answer, button, enter, field, press, tick } from "../support/controls.ts";
import { createItem, itemNames, itemUuid, packed, setSetting } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { addWound, createDelvers, expectFaces, rollTrial } from "../support/oubliettes.ts";

test("one click on a trait rolls it, and another user sees the dice and the result", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  const sheet = await player.open(wren);

  for (const [trait, faces, verdict, mode] of [
    ["Climbing", [1, 4], "Success", "Two dice, either 4 or more"],
    ["Rope", [3, 3], "Failure", "Two dice, either 4 or more"],
    ["Lying", [6, 3], "Failure", "Two dice, both 4 or more"],
    ["Lying", [4, 5], "Success", "Two dice, both 4 or more"],
    [/^Plain roll/, [4], "Success", "One die, 4 or more"],
    [/^Plain roll/, [3], "Failure", "One die, 4 or more"],
  ]) {
    const before = gm.game.messages.size;
    player.forceDice(...faces);
    await press(sheet, trait);
    expect(gm.game.messages.size).toBe(before + 1);
    await expectFaces(gm.lastCard(), ...faces);
    for (const text of ["Wren", verdict, mode]) await expect(gm.lastCard()).toContainText(text);
    if (typeof trait === "string") await expect(gm.lastCard()).toContainText(trait);
  }
});

test("traits, an edge and a hindrance combine, and the button shows the dice and the chance", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(gm, "Wren");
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

  await field(sheet, "What do you attempt?").fill("Bluff from the rafters");
  gm.forceDice(5);
  await rollButton.click();
  await expect(gm.lastCard()).toContainText("Bluff from the rafters");
  await expectFaces(gm.lastCard(), 5);
  await expect(gm.lastCard().getByRole("listitem")).toHaveText(["Climbing", "Lying", "Edge"]);

  await expect(rollButton).toHaveAccessibleName(/^Plain roll/);
  await expect(sheet.getByRole("checkbox", { checked: true })).toHaveCount(0);
  await expect(field(sheet, "What do you attempt?")).toHaveValue("");
});

test("the world setting decides what a bonus and a flaw roll together", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(gm, "Wren");
  const sheet = await gm.open(wren);

  for (const [clash, chance, faces, verdict] of [
    ["bad", "25%", [6, 1], "Failure"],
    ["good", "75%", [1, 6], "Success"],
    ["cancel", "50%", [2], "Failure"],
  ]) {
    await tick(sheet, "Combine: Lying").click();
    await setSetting(gm, "clash", clash);
    await expect(button(sheet, "Climbing")).toContainText(chance);
    gm.forceDice(...faces);
    await press(sheet, "Climbing");
    await expectFaces(gm.lastCard(), ...faces);
    await expect(gm.lastCard()).toContainText(verdict);
  }
});

test("editing or removing one row leaves every field of the others", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(gm, "Wren");
  for (const wound of ["Rope", "Limp", "Stammer"]) await addWound(gm, wren, wound);
  const others = () =>
    gm
      .get(wren)
      .toObject()
      .items.filter(({ name }) => !/limp|Stammer|Lying|Haggling/i.test(name));
  const before = others();
  const sheet = await gm.open(wren);
  await press(sheet, "Edit traits");

  await enter(field(sheet, "Scar").first(), "A bad limp");
  await enter(field(sheet, "Bad at"), "Haggling");
  await enter(field(sheet, "Good at"), " ");
  await expect(gm.notification("That needs a name.")).toBeVisible();
  await press(sheet, "Remove: Stammer");
  await answer(gm, "Remove “Stammer” for good?", "No");
  expect(itemNames(gm, wren, "wound")).toEqual(["Rope", "A bad limp", "Stammer"]);
  await press(sheet, "Remove: Stammer");
  await answer(gm, "Remove “Stammer” for good?", "Yes");

  expect(itemNames(gm, wren, "wound")).toEqual(["Rope", "A bad limp"]);
  expect(itemNames(gm, wren, "flaw")).toEqual(["Haggling"]);
  expect(others()).toEqual(before);
  expect(before).toHaveLength(4);
});

test("a delver takes dropped rewards and scars, and refuses other items with the reason", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(gm, "Wren");
  const sheet = await gm.open(wren);
  const target = sheet.getByText("Get home");
  const size = () => gm.get(wren).items.size;

  const noun = await createItem(gm, "trait", "Sailor");
  const scene = await packed(gm, "oubliettes-items", "scene");
  for (const { uuid, name } of [{ uuid: noun, name: "Sailor" }, scene]) {
    await gm.drop(uuid, target);
    await expect(gm.notification(`“${name}” is none of these`)).toBeVisible();
  }
  await gm.drop(itemUuid(gm, wren, "Rope"), target);
  expect(size()).toBe(4);

  const [reward, scar] = [await packed(gm, "oubliettes-items", "bonus"), await packed(gm, "oubliettes-items", "wound")];
  await gm.drop(reward.uuid, target);
  await expect(sheet).toContainText(reward.name);
  await gm.drop(scar.uuid, target);
  await expect(button(sheet, scar.name)).toContainText("25%");
  expect(size()).toBe(6);
});

test("a TrialRoll is itself again after a reload, and an ordinary roll stays ordinary", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(gm, "Wren");
  const ids = [
    await rollTrial(gm, wren, [4]),
    await rollTrial(gm, wren, [5, 2], "Rope"),
    await rollTrial(gm, wren, [5, 2], "Lying"),
  ];
  const ordinary = (await gm.globals.Roll.create("2d6").toMessage()).id;
  await gm.reload();

  const read = (id) => {
    const [roll] = gm.game.messages.get(id).rolls;
    return [roll.constructor.name, roll.formula, roll.mode, roll.faces, roll.succeeded];
  };
  expect(ids.map(read)).toEqual([
    ["TrialRoll", "1d6", "plain", [4], true],
    ["TrialRoll", "2d6kh", "good", [5, 2], true],
    ["TrialRoll", "2d6kl", "bad", [5, 2], false],
  ]);
  await expectFaces(gm.card(ids[2]), 5, 2);
  await expect(gm.card(ids[2])).toContainText("Failure");
  expect(gm.game.messages.get(ordinary).rolls[0].constructor === gm.globals.Roll).toBe(true);
  await expect(gm.card(ordinary)).toContainText("2d6");
  await expect(gm.card(ordinary)).not.toContainText(/Success|Failure/);
});
