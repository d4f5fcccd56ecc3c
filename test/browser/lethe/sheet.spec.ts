import { expect, test } from "../support/index.ts";
import { editor, writeRichText } from "../support/rich-text.ts";
import { button, countCards, createItem, createSurvivor, enter, field, pay, roll } from "./support.ts";
import { answerField, ask, panel, seatMara, status, stored, tick, track } from "./support.ts";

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
  for (const text of ["She worked nights.", "Nurse", "Stubborn", "Mend", "3 of 8", "Hides the key."])
    await expect(read).toContainText(text);
  await expect(read.getByRole("button").or(read.getByRole("textbox"))).toHaveCount(0);

  const glimpse = (await stranger.open(mara)).locator(".window-content");
  await expect(glimpse).toHaveText("Mara She worked nights.");
  await expect(glimpse.locator("img")).toBeVisible();
  expect(await glimpse.innerHTML()).not.toMatch(/Nurse|Oblivion|lamp|Hides/);
});

test("Enter never rolls, and Never mind after ticking push spends and leaves nothing", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  const before = (await stored(gm, mara))[0];
  const sheet = await ask(gm, mara, "Cross the ward", "Smoke");
  await answerField(gm).press("Enter");
  await field(sheet, "Name").press("Enter");
  for (const control of [button(panel(gm), "Next"), tick(panel(gm), "Push")]) await control.click();
  await expect(tick(panel(gm), "Push")).toBeChecked();

  await button(panel(gm), "Never mind").click();
  await expect(panel(gm)).toHaveCount(0);
  expect((await stored(gm, mara))[0]).toEqual(before);
  expect([await countCards(gm, "prompt"), await countCards(gm, "action")]).toEqual([0, 0]);
  await button(sheet, "Mend").click();
  await expect(panel(gm).getByRole("listitem")).toHaveText(["Mend"]);
});

test("a half-typed threat outlives a change by the GM and a dropped threat, and is rolled", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  const fog = await createItem(gm, "threat", "Fog");
  const sheet = await ask(player, mara, "");
  await answerField(player).fill("The stairs");
  await pay(gm, mara, 2);
  await expect(track(sheet)).toHaveText("2 of 8");
  await player.keyboard.type(" creak");

  await player.drop(fog, answerField(player));
  await expect(tick(panel(player), "Fog")).toBeChecked();
  await expect(answerField(player)).toHaveValue("The stairs creak");
  for (const name of ["Next", "Roll"]) await button(panel(player), name).click();
  await expect(gm.lastCard()).toContainText(/Nurse.*Fog.*The stairs creak/s);
});
