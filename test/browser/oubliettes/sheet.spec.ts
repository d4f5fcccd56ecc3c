import { expect, test } from "../support/index.ts";
import {
  addWound,
  box,
  button,
  closeSheet,
  createDelvers,
  enter,
  itemNames,
  messageCount,
  press,
  tick,
} from "./support.ts";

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
  await expect(sheet).not.toContainText("1 word");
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
