// Another user's change arrives in the middle of something.
import { expect, test } from "../support/index.ts";
import {
  addItem,
  askTable,
  button,
  createDelver,
  createSurvivor,
  enter,
  field,
  itemOf,
  panel,
  rollTrials,
  startScene,
  stored,
  update,
} from "./cast.ts";

/** Types around a redraw, with the caret left in the middle of the line. */
async function typeThrough(input, redraw) {
  const { keyboard } = input.page();
  await input.fill("");
  await keyboard.type("ad");
  await keyboard.press("ArrowLeft");
  await keyboard.type("b");
  await redraw();
  await keyboard.type("c");
  await expect(input).toHaveValue("abcd");
}

async function clickThrough(control, redraw) {
  const { mouse } = control.page();
  await control.hover();
  await mouse.down();
  await redraw();
  await mouse.up();
}

test("text and caret survive on every sheet, and saving does not undo the other's change", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren, mara] = [await createDelver(gm, {}, "Player 1"), await createSurvivor(gm, {}, "Player 1")];
  await table.rest();

  for (const [uuid, label, key] of [
    [wren, "Description", "description"],
    [mara, "Description", "description"],
    [await itemOf(gm, wren, "Rope"), "Description", "description"],
  ]) {
    const sheet = await player.open(uuid);
    const name = `Renamed during ${key}`;
    await typeThrough(field(sheet, label), async () => {
      await update(gm, uuid, { name, [`system.${key}`]: "The GM's words" });
      await expect(field(sheet, "Name")).toHaveValue(name);
    });
    await field(sheet, label).blur();
    await table.rest();
    expect(await stored(gm, uuid)).toMatchObject({ name, system: { [key]: "The GM's words\nabcd" } });
    await update(gm, uuid, { [`system.${key}`]: "Later words" });
    await expect(field(sheet, label)).toHaveValue("Later words");
  }
});

test("a line that is not saved anywhere yet survives too, on the tracker and in an action", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren, mara] = [await createDelver(gm, {}, "Player 1"), await createSurvivor(gm, {}, "Player 1")];
  await table.rest();
  const sheet = await player.open(wren);
  let campaign;
  await typeThrough(field(sheet, "What do you attempt?"), async () => {
    campaign = await startScene(gm, "Bridge", [wren]);
    await expect(sheet).toContainText("3 actions left");
  });
  const tracker = await gm.open(campaign);
  await tracker.locator('details[data-id="assets"] > summary').click();
  await typeThrough(field(tracker, "Name an asset"), async () => {
    await player.forceDice(6, 6);
    await button(sheet, "Rope").click();
    await expect(tracker).toContainText("1 success");
  });
  await expect(gm.lastCard()).toContainText("abcd");

  const survivor = await player.open(mara);
  await button(survivor, "Nurse").click();
  await typeThrough(field(panel(player), "What do you attempt?"), async () => {
    await update(gm, await itemOf(gm, mara, "Mend"), { name: "Stitch" });
    await expect(button(survivor, "Stitch")).toBeVisible();
  });
  await player.keyboard.press("Enter");
  await expect(gm.lastCard()).toContainText(/abcd.*What could go wrong/s);
});

test("the panel keeps a half-typed suggestion, and a half-typed rewording", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const mara = await createSurvivor(gm, {}, "Player 1");
  await table.rest();
  await askTable(player, await player.open(mara), "Cross the ice");
  const [theirs, mine] = [panel(gm), panel(player)];
  const suggest = async (card, other, threat) => {
    await enter(field(card, "Suggest a threat"), threat);
    await expect(other.getByRole("listitem").filter({ hasText: threat })).toBeVisible();
  };

  await typeThrough(field(mine, "Suggest a threat"), () => suggest(theirs, mine, "It cracks"));
  await player.keyboard.press("Enter");
  await expect(button(theirs, "Reword: abcd")).toBeVisible();
  await button(theirs, "Reword: abcd").click();
  await enter(field(theirs, "Reword: abcd"), "Thin ice");

  await button(theirs, "Reword: It cracks").click();
  await typeThrough(field(theirs, "Reword: It cracks"), () => suggest(mine, theirs, "A sound below"));
  await gm.keyboard.press("Enter");
  await expect(mine.getByRole("listitem")).toHaveText([/abcd\s*Gamemaster/, /Thin ice\s*Player 1/, /A sound below/]);

  const sound = (panel) => panel.getByRole("checkbox", { name: "A sound below" });
  await clickThrough(sound(theirs), () => suggest(mine, theirs, "A voice below"));
  await expect(sound(mine)).not.toBeChecked();
});

test("scroll, an unfolded section and a click in progress survive a redraw", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const wren = await createDelver(gm, {}, "Player 1");
  await startScene(gm, "Bridge", [wren]);
  for (let count = 0; count < 12; count++) await addItem(gm, wren, { type: "bonus", name: `Knack ${count}` });
  await table.rest();
  const sheet = await player.open(wren);

  const last = button(sheet, "Knack 11");
  await last.scrollIntoViewIfNeeded();
  const place = await last.boundingBox();
  await expect(button(sheet, "Climbing")).not.toBeInViewport();
  await clickThrough(last, async () => {
    await rollTrials(gm, wren, 6);
    await expect(sheet).toContainText("2 actions left");
    expect(await last.boundingBox()).toEqual(place);
  });
  await expect(gm.lastCard()).toContainText("Knack 11");

  await button(sheet, "Edit traits").click();
  await sheet.getByText("Add or remove traits").click();
  await typeThrough(field(sheet, "Another flaw"), async () => {
    await addItem(gm, wren, { type: "wound", name: "A limp" });
    await expect(field(sheet, "Scar")).toHaveValue("A limp");
  });
});

test("what was typed is saved when the sheet is closed", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const wren = await createDelver(gm);
  for (const [words, close] of [
    ["By its button", (sheet) => sheet.locator('[data-action="close"]').click()],
    ["From outside", () => gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.close()), wren)],
  ]) {
    const sheet = await gm.open(wren);
    await field(sheet, "Description").fill(words);
    await close(sheet);
    await expect.poll(async () => (await stored(gm, wren)).system.description).toBe(words);
  }
});
