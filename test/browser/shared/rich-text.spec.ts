import { expect, test } from "../support/index.ts";
import { editor, openRichText, saveRichText, typeRichText } from "../support/rich-text.ts";
import {
  addItem,
  createDelver,
  createDocument,
  endScene,
  field,
  itemOf,
  rollTrials,
  startScene,
  stored,
  update,
} from "./cast.ts";

test("an open editor keeps its text and caret through other users' changes", { tag: "@v13" }, async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const wren = await createDelver(gm, {}, "Player 1");
  await table.rest();
  const sheet = await player.open(wren);
  const notes = editor(sheet, "Notes");
  await typeRichText(notes, "a d");
  await player.keyboard.press("ArrowLeft");
  await player.keyboard.type("b");

  await update(gm, wren, { name: "Renamed", "system.notes": "<p>The GM's words</p>" });
  await startScene(gm, "Bridge", [wren]);
  await addItem(gm, wren, { type: "wound", name: "Limp" });
  await rollTrials(gm, wren, 6);
  await expect(field(sheet, "Name")).toHaveValue("Renamed");
  await expect(sheet).toContainText("2 actions left");
  await player.keyboard.type("c");
  await saveRichText(notes);
  await expect.poll(async () => (await stored(gm, wren)).system.notes).toBe("<p>The GM's words</p><p>a bcd</p>");
  await expect(notes.getByRole("paragraph")).toHaveText(["The GM's words", "a bcd"]);

  await notes.getByText("a bcd").click();
  await expect(notes.locator('[contenteditable="true"]')).toBeVisible();
  await typeRichText(notes, "Closed on");
  await sheet.locator('.window-header [data-action="close"]').click();
  await expect.poll(async () => (await stored(gm, wren)).system.notes).toBe("<p>Closed on</p>");
});

test("a document that is dropped into an editor becomes a link, and is not given to the sheet", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const wren = await createDelver(gm);
  const lamp = await createDocument(gm, "Item", { type: "bonus", name: "Lamp" });
  const notes = editor(await gm.open(wren), "Notes");
  await gm.drop(lamp, await openRichText(notes));
  await expect(notes).toContainText("@UUID[");
  await saveRichText(notes);
  await notes.locator("a.content-link").click();
  await expect(gm.window("Lamp")).toBeVisible();
  expect((await stored(gm, wren)).items.map(({ name }) => name)).not.toContain("Lamp");
});

test("the GM's notes are beside the scene, and every delver stays in view", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const party = [];
  for (const name of ["Wren", "Osk", "Ilse", "Tam"]) party.push(await createDelver(gm, { name }));
  const campaign = await startScene(gm, "Bridge", party);
  const tracker = await gm.open(campaign);
  const lastRow = tracker.getByRole("listitem", { name: "Tam" });
  const { y } = await lastRow.boundingBox();
  const [{ _id }] = (await stored(gm, campaign)).items;
  await update(gm, `${campaign}.Item.${_id}`, { "system.notes": "<p>A long note.</p>".repeat(80) });
  await expect(tracker.getByText("A long note.").first()).toBeInViewport();
  await expect(lastRow).toBeInViewport();
  expect((await lastRow.boundingBox()).y).toBeLessThanOrEqual(y + 20);
});

test("what is being typed goes to its own scene, and a click elsewhere sees it", async ({ table }) => {
  const [gm, assistant] = await table.joinAll("Gamemaster", "Assistant");
  const campaign = await startScene(gm, "Gate", [], false);
  await endScene(gm);
  const tracker = await gm.open(campaign);
  await field(tracker, "What happened").pressSequentially("Half typed");
  await table.rest();
  await startScene(assistant, "Maze", [], false);
  const summaries = async () => (await stored(gm, campaign)).items.map(({ system }) => system.summary);
  await expect.poll(summaries).toEqual(["Half typed", ""]);

  await endScene(gm);
  await addItem(gm, campaign, { type: "scene", name: "Well" });
  await typeRichText(
    editor(await gm.open(await itemOf(gm, campaign, "Well")), "Read aloud at the start"),
    "It is deep.",
  );
  await gm.evaluate((uuid) => fromUuidSync(uuid).sheet.bringToFront(), campaign);
  await tracker.getByRole("button", { name: "Start: Well" }).click();
  await expect(gm.lastCard()).toContainText("It is deep.");
});
