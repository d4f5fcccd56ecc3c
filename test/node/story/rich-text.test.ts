import { readFileSync } from "node:fs";
import { join } from "node:path";
import manifest from "../../../system.json" with { type: "json" };
import { editor, enter, field, press, typeRichText, unfold, writeRichText } from "../support/controls.ts";
import { addItem, createDocument, IMPORTS, itemUuid, settled, stored, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { createDelvers, startScene } from "../support/oubliettes.ts";

const secret = (words) => `<section class="secret" id="secret-1"><p>${words}</p></section>`;

test("every HTML field of a model is declared in the manifest, and no other", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const { HTMLField } = gm.foundry.data.fields;
  const paths = (fields, prefix = "") =>
    Object.entries(fields).flatMap(([name, each]) =>
      each instanceof HTMLField
        ? prefix + name
        : paths(each.element ? { "*": each.element } : (each.fields ?? {}), `${prefix}${name}.`),
    );
  for (const [kind, types] of Object.entries(manifest.documentTypes)) {
    for (const [type, { htmlFields = [] }] of Object.entries(types))
      expect(new Set(paths(gm.globals.CONFIG[kind].dataModels[type].defineSchema())), type).toEqual(
        new Set(htmlFields),
      );
  }
});

test("notes have links and rolls, and their secrets reach only an owner until revealed", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 2");
  const [wren, osk] = await createDelvers(gm, "Wren", "Osk");
  await gm.give(wren, "Player 2", "OBSERVER");
  const [sheet, watched] = [await gm.open(wren), await player.open(wren)];
  await expect(watched).not.toContainText("Notes");

  await writeRichText(
    editor(sheet, "Notes"),
    `<p><strong>Owes</strong> @UUID[${osk}] [[/r 1d6]]</p>${secret("A spy")}`,
  );
  await expect(sheet).toContainText("A spy");
  await expect(watched.locator("strong")).toHaveText("Owes");
  await expect(watched.locator("a.content-link")).toHaveText("Osk");
  await expect(watched.locator("a.inline-roll")).toHaveCount(1);
  expect(await watched.innerHTML()).not.toContain("spy");

  await press(sheet, "Reveal");
  await expect(watched).toContainText("A spy");
});

test("stored HTML is cleaned before it is shown, and cannot name one of the sheet's actions", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(gm, "Wren");
  const notes = '<p onclick="x()"><a class="bait" data-action="roll" data-id="">Here</a><script>x()</script></p>';
  gm.get(wren).updateSource({ "system.notes": notes });
  const sheet = await gm.open(wren);
  expect(await sheet.innerHTML()).not.toMatch(/onclick|<script/);
  await sheet.locator("a.bait").click();
  expect(gm.game.messages.filter(({ type }) => type === "trial")).toEqual([]);
});

test("an inline roll keeps its number through a redraw", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(gm, "Wren");
  await update(gm, wren, { "system.notes": "<p>[[1d6]]</p>" });
  const sheet = await gm.open(wren);
  const before = await sheet.locator("a.inline-roll").element();
  await update(gm, wren, { name: "Renamed" });
  await expect(field(sheet, "Name")).toHaveValue("Renamed");
  expect(await sheet.locator("a.inline-roll").element()).toBe(before);
});

test("what is in an open editor is saved when its page or its window goes", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const campaign = await createDocument(gm, "Actor", { type: "campaign", name: "Descent" });
  const tracker = await gm.open(campaign);
  for (const [words, leave] of [
    ["By a page", () => press(tracker, "Story")],
    ["By closing", () => settled(gm, gm.get(campaign).sheet.close())],
  ]) {
    await press(tracker, "Plan");
    await unfold(tracker, "Notes");
    await typeRichText(editor(tracker, "Notes (GM only)"), words);
    await leave();
    await table.pass(100);
    expect((await stored(gm, campaign)).system.notes).toBe(`<p>${String(words)}</p>`);
  }
});

test("an editor that was only opened saves nothing over another user's change", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  await update(gm, wren, { "system.notes": "Loose text" });
  await editor(await player.open(wren), "Notes")
    .locator("button.toggle")
    .click();
  await update(gm, wren, { "system.notes": "<p>Later</p>" });
  await settled(player, player.get(wren).sheet.close());
  expect((await stored(gm, wren)).system.notes).toBe("<p>Later</p>");
});

test("a text that is too long, or is vetoed, goes back into its editor, and an emptied one is blank", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(gm, "Wren");
  const notes = editor(await gm.open(wren), "Notes");
  await writeRichText(notes, "x".repeat(100_000));
  await expect(gm.notification()).toContainText("the limit is 100000");
  gm.vetoWrite(1);
  await writeRichText(notes, "Short");
  expect(await notes.element()).toMatchObject({ open: true, value: "<p>Short</p>" });
  expect((await stored(gm, wren)).system.notes).toBe("");

  await writeRichText(notes, "Kept");
  await writeRichText(notes, "<p></p>");
  expect((await stored(gm, wren)).system.notes).toBe("");
});

test("a framing's secrets stay off the card, the players' windows and the journal, whoever owns it", async ({
  table,
}) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const campaign = await createDocument(gm, "Actor", { type: "campaign", name: "Descent", ownership: { default: 3 } });
  const system = {
    description: `<p>It sways.</p><p>It <em>creaks</em>.</p>${secret("Rotten")}`,
    notes: "<p>Troll</p>",
  };
  await addItem(gm, campaign, { type: "scene", name: "Bridge", system });
  await press(await gm.open(campaign), "Start: Bridge");
  await expect(await gm.open(campaign)).toContainText(/Rotten.*Troll/s);

  const tracker = await player.open(campaign);
  const seen = [await tracker.innerHTML(), await (await player.open(itemUuid(gm, campaign, "Bridge"))).innerHTML()];
  await press(tracker, "Story");
  const { pages } = await settled(gm, gm.api.writeChronicle());
  seen.push(
    await tracker.innerHTML(),
    JSON.stringify(gm.game.messages.contents.at(-1)),
    pages.contents[0].text.content,
  );
  for (const html of seen) {
    expect(html).toContain("<p>It sways.</p><p>It <em>creaks</em>.</p>");
    expect(html).not.toMatch(/Rotten|Troll/);
  }
});

const PLAIN = "<p>Not <b>bold</b></p> & *so* [[1d6]] @UUID[Actor.x] https://example.com\n   next\n\nthen\n\n\n\nlast";

/** The world that 0.1.0 stored, with this text in every field that is now HTML. */
function oldWorld() {
  const world = JSON.parse(readFileSync(join(import.meta.dirname, "../../fixtures/worlds/0.1.0.json"), "utf8"));
  const documents = world.actors.flatMap((actor) => [actor, ...actor.items]);
  for (const { system } of documents) if ("notes" in system) system.notes = PLAIN;
  for (const { type, system } of documents) if (type === "scene") system.description = PLAIN;
  for (const { type, system } of world.messages) if (type === "scene") system.framing = PLAIN;
  return world;
}

async function expectPlain(text) {
  const paragraphs = await text.locator("p").elements();
  const read = (paragraph) => [...paragraph.childNodes].map((node) => node.textContent || "\n").join("");
  expect(paragraphs.map(read).join("\n\n").replaceAll("\u00a0", " ")).toBe(PLAIN);
  await expect(text.locator("a, b")).toHaveCount(0);
}

test("0.1.0's plain text reads exactly as before, and is never converted twice", async ({ table }) => {
  await table.restore(JSON.stringify(oldWorld()));
  // With no GM there, nothing has been migrated on the server.
  const player = await table.join("Player 1");
  const [wren, mara] = ["Wren", "Mara"].map((name) => player.game.actors.getName(name).uuid);
  await expectPlain(player.cards().locator(".ol-rich").first());
  await enter(field(await player.open(mara), "Name"), "Marah");
  await writeRichText(editor(await player.open(wren), "Notes"), "<p><strong>New</strong></p>");
  await player.reload();
  await expect(editor(await player.open(wren), "Notes").locator("strong")).toHaveText("New");
  await expectPlain(editor(await player.open(mara), "Notes"));

  const gm = await table.join("Gamemaster");
  await gm.reload();
  const stair = await gm.open(itemUuid(gm, gm.game.actors.getName("A new campaign").uuid, "The Stair"));
  for (const label of ["Read aloud at the start", "Notes (GM only)"]) await expectPlain(editor(stair, label));
  const copy = await settled(gm, gm.get(mara).clone({}, { save: true }));
  await gm.reload();
  await expectPlain(editor(await gm.open(copy.uuid), "Notes"));
});

for (const [route, bring] of Object.entries(IMPORTS)) {
  test(`0.1.0's plain text reads the same after coming in through ${route}`, async ({ table }) => {
    const gm = await table.join("Gamemaster");
    const wren = await bring(gm, JSON.stringify(oldWorld().actors.find(({ name }) => name === "Wren")));
    await gm.reload();
    await expectPlain(editor(await gm.open(wren), "Notes"));
  });
}

test("a macro's HTML is taken as HTML", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const system = { description: "", notes: "<p><em>Made</em></p>" };
  const wren = await createDocument(gm, "Actor", { type: "delver", name: "Wren", system });
  const { scene } = await startScene(gm, [wren]);
  await update(gm, scene, { system });
  await gm.reload();
  for (const uuid of [wren, scene]) await expect((await gm.open(uuid)).locator("em")).toHaveText("Made");
});
