import { button, enter, field, press, unfold } from "../support/controls.ts";
import { createDocument, createItem, itemNames, itemUuid, stored, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { answerField, createSurvivor, panel } from "../support/lethe.ts";
import { createDelvers, startScene } from "../support/oubliettes.ts";

test("sheets close for a player who may no longer see them, and warn of nothing", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [[wren], mara] = [await createDelvers(gm, "Wren"), await createSurvivor(gm, "Player 1")];
  const [{ campaign }, threat] = [await startScene(gm, [wren]), await createItem(gm, "threat", "Fog")];
  await gm.give(threat, "Player 1", "OBSERVER");
  const documents = [wren, mara, campaign, threat];
  for (const uuid of [...documents, itemUuid(gm, wren, "Rope"), itemUuid(gm, mara, "Nurse")]) await player.open(uuid);
  for (const uuid of documents) await gm.give(uuid, "Player 1", "LIMITED");
  await expect(player.window("")).toHaveCount(6);

  for (const uuid of documents) await gm.give(uuid, "Player 1", "NONE");
  await expect(player.window("")).toHaveCount(0);
  for (const uuid of documents) await update(gm, uuid, { name: "Renamed" });
  await expect(player.notifications()).toHaveCount(0);

  await gm.give(wren, "Player 1");
  await expect(button(await player.open(wren), "Rope")).toBeVisible();
});

test("descriptions and openings hold 10,000 characters, and refused text stays to be mended", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [[wren], mara] = [await createDelvers(gm, "Wren"), await createSurvivor(gm)];
  const scene = await createItem(gm, "scene", "Gate");
  for (const [uuid, labels] of [
    [wren, ["Description"]],
    [mara, ["Description"]],
    [scene, ["A chance for somebody's goal (GM only)"]],
  ]) {
    for (const label of labels) {
      await unfold(await gm.open(uuid), "Hindrance and goals");
      const input = field(await gm.open(uuid), label);
      const write = (length) => input.fill("x".repeat(length)).then(() => input.blur());
      await write(10_000);
      const before = await stored(gm, uuid);
      await table.pass(60_000);
      await expect(gm.notifications()).toHaveCount(0);
      await write(10_001);
      await expect(gm.notification()).toContainText("That is 10001 characters long, and the limit is 10000.");
      expect(await stored(gm, uuid)).toEqual(before);
      expect(await input.inputValue()).toHaveLength(10_001);
      await table.pass(60_000);
    }
  }
});

test("a pasted megabyte is not counted, and the limit is stated at once", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  for (const uuid of [...(await createDelvers(gm, "Wren")), await createSurvivor(gm)]) {
    const sheet = await gm.open(uuid);
    await field(sheet, "Description").fill("word ".repeat(200_000));
    await expect(sheet.locator(".ol-count")).toHaveText("That is 1000000 characters long, and the limit is 10000.");
  }
});

test("a longer text from an earlier release can be shortened, but not lengthened", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  await update(gm, mara, { "system.description": "x".repeat(12_000) });
  const description = field(await gm.open(mara), "Description");
  for (const [length, warnings] of [
    [11_000, 0],
    [11_001, 1],
  ]) {
    await description.fill("x".repeat(length));
    await description.blur();
    await expect(gm.notifications()).toHaveCount(warnings);
  }
});

for (const [type, line, itemType] of [
  ["delver", "Bad at", "flaw"],
  ["survivor", "Noun", "trait"],
]) {
  for (const label of ["Name", line]) {
    test(`rolling a whole ${type} waits for the field just left, and keeps its ${label}`, async ({ table }) => {
      const gm = await table.join("Gamemaster");
      const uuid = await createDocument(gm, "Actor", { type, name: type });
      const sheet = await gm.open(uuid);
      await field(sheet, label).fill("My own");
      gm.hold();
      await press(sheet, "Roll the whole character");
      gm.release();
      await table.rest();
      expect(label === "Name" ? [gm.get(uuid).name] : itemNames(gm, uuid, itemType)).toContain("My own");
      expect(gm.get(uuid).items.size).toBeGreaterThanOrEqual(3);
    });
  }
}

async function flawEntry(table) {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(gm, "Wren");
  const sheet = await gm.open(wren);
  await press(sheet, "Edit traits");
  await sheet.getByText("Add or remove traits").click();
  return { gm, wren, sheet, entry: field(sheet, "Another flaw") };
}

async function suggestionEntry(table) {
  const gm = await table.join("Gamemaster");
  await press(await gm.open(await createSurvivor(gm)), "Begin an action");
  await press(panel(gm), "Ask the table");
  return { gm, entry: answerField(gm) };
}

test("an entry is sent only after the field just left is saved", async ({ table }) => {
  const { gm, sheet, entry } = await flawEntry(table);
  const before = gm.writes.length;
  await field(sheet, "Name").fill("Wren the Bold");
  gm.hold();
  await enter(entry, "Heights");
  expect(gm.writes.length).toBe(before + 1);
  gm.release();
  await table.rest();
  expect(gm.writes.length).toBe(before + 2);
});

for (const [place, openEntry] of Object.entries({ sheet: flawEntry, panel: suggestionEntry })) {
  test(`the Enter that ends an IME composition sends nothing from a ${place}`, async ({ table }) => {
    const { gm, entry } = await openEntry(table);
    await entry.fill("雨");
    const before = gm.writes.length;
    for (const init of [{ keyCode: 229 }, { isComposing: true }]) {
      const event = new gm.globals.KeyboardEvent("keydown", { key: "Enter", bubbles: true, ...init });
      (await entry.element()).dispatchEvent(event);
      await expect(entry).toHaveValue("雨");
    }
    expect(gm.writes.length).toBe(before);
    await entry.pressEnter();
    expect(gm.writes.length).toBe(before + 1);
  });

  for (const fault of ["vetoWrite", "neverAnswerWrite", "cutAfterWrite"]) {
    test(`the text of an entry on a ${place} stays after ${fault}`, async ({ table }) => {
      const { gm, entry } = await openEntry(table);
      gm[fault](1);
      await enter(entry, "Heights");
      if (fault === "neverAnswerWrite") await table.pass(10_000);
      await expect(entry).toHaveValue("Heights");
      await expect(gm.notification("Foundry")).toBeVisible();
    });
  }
}

test("a module can extend a sheet with markup and an action of its own", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const delver = await gm.api.oubliettes.createDelver({ name: "Wren", goodAt: "Climbing" });
  class WhistlingSheet extends delver.sheet.constructor {
    async _renderHTML(context) {
      return `${await super._renderHTML(context)}<button type="button" data-action="whistle">Whistle</button>`;
    }
    actions() {
      return { ...super.actions(), whistle: () => this.actor.update({ name: "Whistler" }) };
    }
  }
  await new WhistlingSheet({ document: delver }).render({ force: true });
  const sheet = gm.page.locator('[id^="WhistlingSheet"]');
  for (const name of ["Whistle", "Climbing"]) await sheet.getByRole("button", { name, exact: true }).click();
  await expect(gm.lastCard()).toContainText("Whistler");
});
