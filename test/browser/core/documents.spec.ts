// What the manual tells a user to do in Foundry's own interface.
import { expect, test } from "../support/index.ts";
import { openRichText, writeRichText } from "../support/rich-text.ts";
import { confirmDialog, createEntry, showTab } from "../support/sidebar.ts";

test("a GM makes a journal and writes a page in it", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await createEntry(gm, "journal", { name: "Atlas" });
  await gm.locator('.journal-entry [data-action="createPage"]').click();
  await confirmDialog(gm, { name: "Coast" });
  await writeRichText(gm.locator('prose-mirror[name="text.content"]'), "Roll [[/r 1d6]]");
  await expect(gm.locator(".journal-entry .journal-page-content .inline-roll")).toHaveText("1d6");
});

test("a link opens a journal at its page and heading", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await gm.evaluate(async () => {
    const filler = "<p>Sand.</p>".repeat(60);
    const texts = { Coast: filler, Hills: `${filler}<h3>Old mine</h3>${filler}` };
    const pages = Object.entries(texts).map(([name, content], sort) => ({ name, sort, text: { content } }));
    const { uuid } = (await JournalEntry.create({ name: "Atlas", pages })).pages.getName("Hills");
    await ChatMessage.create({ content: `@UUID[${uuid}#old-mine]{The mine}` });
  });
  await (await showTab(gm, "chat")).getByText("The mine").click();
  await expect(gm.locator(".journal-page-content h3", { hasText: "Old mine" })).toBeInViewport();
});

test("a table's button draws a result into chat", { tag: "@v13" }, async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const uuid = await gm.evaluate(async () => {
    const results = [
      { range: [1, 3], description: "<p>Rain</p>" },
      { range: [4, 6], description: "<p>Fog</p>" },
    ];
    return (await RollTable.create({ name: "Weather", formula: "1d6", results })).uuid;
  });
  const sheet = await gm.open(uuid);
  await gm.forceDice(5);
  await sheet.locator('[data-action="drawResult"]').click();
  await expect(gm.lastCard()).toContainText("Fog");
});

test("a document is dragged into a new compendium, and from there into a page", async ({ table }) => {
  const gm = await table.join("Gamemaster", { viewport: { width: 1600, height: 900 } });
  await createEntry(gm, "compendium", { label: "Lore", type: "JournalEntry" });
  const [id, page] = await gm.evaluate(async () => {
    game.packs.get("world.lore").render(true);
    const journal = await JournalEntry.create({ name: "Atlas", pages: [{ name: "Coast" }] });
    return [journal.id, journal.pages.contents[0].uuid];
  });
  const pack = gm.window("Lore");
  await (await showTab(gm, "journal")).locator(`[data-entry-id="${id}"]`).dragTo(pack);
  await expect(pack.locator("[data-entry-id]")).toContainText("Atlas");

  const content = await openRichText((await gm.open(page)).locator("prose-mirror"));
  await pack.locator("[data-entry-id]").dragTo(content);
  await expect(content).toContainText(/@UUID\[Compendium\.world\.lore\.JournalEntry\.\w+\]\{Atlas\}/);
});

test("a number key runs the macro in its slot, but not while the user is writing", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const page = await gm.evaluate(async () => {
    globalThis.runs = 0;
    const macro = await Macro.create({ name: "Count", type: "script", command: "globalThis.runs++" });
    await game.user.assignHotbarMacro(macro, 10);
    return (await JournalEntry.create({ name: "Atlas", pages: [{ name: "Coast" }] })).pages.contents[0].uuid;
  });
  await gm.keyboard.press("Digit0");
  await expect.poll(() => gm.evaluate(() => runs)).toBe(1);

  const content = await openRichText((await gm.open(page)).locator("prose-mirror"));
  await content.press("Digit0");
  await expect(content).toHaveText("0");
  expect(await gm.evaluate(() => runs)).toBe(1);
});
