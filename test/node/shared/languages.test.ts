import { button, field, press } from "../support/controls.ts";
import { addItem, createDocument, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { createSurvivor, rollAction } from "../support/lethe.ts";
import { createDelvers, endScene, startScene } from "../support/oubliettes.ts";

const isolated = (text) => `\u2068${text}\u2069`;

test("in a language that we lack, plurals and lists are English like the text", async ({ table }) => {
  // Japanese has no singular, and joins a list in its own way.
  const gm = await table.join("Gamemaster", { language: "ja" });
  const [wren] = await createDelvers(gm, "Wren");
  await update(gm, wren, { "system.description": "Small." });
  const sheet = await gm.open(wren);
  await sheet.getByRole("button", { name: "Edit traits" }).click();
  await expect(sheet).toContainText(/1 word\b.*1 sentence\b/);

  await rollAction(gm, await createSurvivor(gm), [6, 2], { using: ["Nurse", "Mend"] });
  await expect(gm.page.locator(".ol-live-region")).toContainText("Mara rolls 6 and 2.");
});

test("in a language that we have, plurals follow it", async ({ table }) => {
  const gm = await table.join("Gamemaster", { language: "fr" });
  const [wren] = await createDelvers(gm, "Wren");
  await update(gm, wren, { "system.description": "" });
  const sheet = await gm.open(wren);
  await sheet.locator('[data-action="toggleEditing"]').click();
  await expect(sheet).toContainText(/0 mot\b/);
});

test("German tells a forgotten trait from oblivion", async ({ table }) => {
  const { i18n } = (await table.join("Gamemaster", { language: "de" })).game;
  expect(["Forget.forgotten", "Track.label"].map((key) => i18n.localize(`OL.${key}`))).toEqual([
    "Entfallen",
    "Vergessen",
  ]);
});

for (const type of ["delver", "survivor"]) {
  test(`a German GM's blank ${type} gets a name when an English player rolls it whole`, async ({ table }) => {
    const [gm, player] = [await table.join("Gamemaster", { language: "de" }), await table.join("Player 1")];
    const label = gm.game.i18n.localize(`TYPES.Actor.${type}`);
    for (const name of [label, `${label} (2)`, "Brunhild"]) {
      const uuid = await createDocument(gm, "Actor", { type, name });
      await gm.give(uuid, "Player 1");
      await press(await player.open(uuid), "Roll the whole character");
      expect(gm.get(uuid).name === name, name).toBe(name === "Brunhild");
    }
  });
}

test("every field and text of a user's in the shared templates finds its own direction", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 2");
  for (const uuid of [...(await createDelvers(gm, "Wren")), await createSurvivor(gm)]) {
    await update(gm, uuid, { "system.notes": "שלום", ownership: { default: 2 } });
    for (const [client, shown] of [gm, player].flatMap((client) => [
      [client, uuid],
      [client, gm.get(uuid).items.contents[0].uuid],
    ])) {
      const sheet = await client.open(shown);
      if (client === gm && shown === uuid) await press(sheet, "Edit traits");
      const texts = await sheet
        .locator(
          ".ol-name, .ol-description, .ol-rich:not(.is-editable), prose-mirror .editor-content > div, .ol-line input",
        )
        .elements();
      expect(new Set(texts.map((element) => element.getAttribute("dir")))).toEqual(new Set(["auto"]));
    }
  }
});

test("a right-to-left value is isolated in a sentence, a list and a dialog, and no other is", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const party = await createDelvers(gm, "Wren", "Osk", "Ilse");
  await update(gm, party[0], { name: "דנה" });
  await update(gm, party[1], { name: "سلمى" });
  const tracker = await gm.open((await startScene(gm, party)).campaign);
  await endScene(gm);
  await press(tracker, "Story");
  await expect(tracker).toContainText(`${isolated("דנה")}, ${isolated("سلمى")}, and Ilse`);

  await addItem(gm, party[2], { type: "flaw", name: "פחד מ-Osk" });
  const sheet = await gm.open(party[2]);
  await press(sheet, "Edit traits");
  await sheet.getByText("Add or remove traits").click();
  await expect(field(sheet, "Another flaw")).toBeVisible();
  await button(sheet, `Remove: ${isolated("פחד מ-Osk")}`).click();
  await expect(gm.window("Remove")).toContainText(`Remove “${isolated("פחד מ-Osk")}” for good?`);
});
