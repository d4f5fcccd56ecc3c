import { expect, test } from "../support/index.ts";
import { editor, writeRichText } from "../support/rich-text.ts";
import { button, countCards, createItem, createSurvivor, enter, field, pay, roll } from "./support.ts";
import { seatMara, status, stored, tick, track } from "./support.ts";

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
  await writeRichText(editor(sheet, "Notes"), "Owes Mara a lamp.");
  await button(sheet, "Done").click();
  await expect(button(sheet, "Wry")).toBeVisible();
  await table.rest();

  await gm.reload();
  await gm.open(made.uuid);
  expect(await status(gm, made.uuid)).toEqual({ oblivion: 0, size: 8, traits: ["Pilot", "Wry", "Row"], lost: false });
  await expect(field(sheet, "Name")).toHaveValue("Odile");
  await expect(field(sheet, "Description")).toHaveValue("She kept the ferry.");
  await expect(editor(sheet, "Notes")).toHaveText("Owes Mara a lamp.");
  await expect(track(sheet)).toHaveText("0 of 8");
  expect(await countCards(gm, "action")).toBe(0);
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
