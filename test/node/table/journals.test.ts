import { button, press, typeRichText } from "../support/controls.ts";
import { expect, test, type Client } from "../support/index.ts";

const SECRET = '<p>Open</p><section class="secret" id="secret-a"><p>Hush</p></section>';

const makeJournal = (gm: Client, content: string, ...others: object[]) =>
  gm.globals.JournalEntry.create({
    name: "Atlas",
    ownership: { default: 2 },
    pages: [{ name: "Coast", text: { content } }, ...others],
  });

test("a player reads no secret until it is revealed, and no page that is kept from them", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const { uuid } = await makeJournal(gm, SECRET, { name: "Lair", ownership: { default: 0 } });
  const journal = await player.open(uuid);
  expect(await journal.innerHTML()).not.toMatch(/Hush|Lair|Add Page|Edit Coast/);
  await press(await gm.open(uuid), "Reveal");
  await expect(journal).toContainText("Hush");
});

test("closing a page's editor saves what was typed, and leaves text that was only read", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const { uuid, pages } = await makeJournal(gm, "Loose <b>text</b>");
  const [[page], journal, form] = [pages, await gm.open(uuid), gm.window("Edit ")];
  await press(journal, "Edit Coast");
  await press(form, "Close Window");
  expect(page.text.content).toBe("Loose <b>text</b>");

  await press(journal, "Edit Coast");
  await typeRichText(form.locator("prose-mirror"), "Cliffs");
  await page.update({ name: "Shore" });
  await press(form, "Close Window");
  expect([page.name, page.text.content]).toEqual(["Shore", "<p>Cliffs</p>"]);
});

test("deleting a page closes its editor without a write", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const journal = await gm.open((await makeJournal(gm, "")).uuid);
  await press(journal, "Edit Coast");
  await typeRichText(gm.window("Edit Coast").locator("prose-mirror"), "Cliffs");
  await press(journal, "Delete Coast");
  await button(gm.window("Delete Coast"), "Delete").click();
  await expect(gm.window("Edit Coast")).toHaveCount(0);
  expect(gm.writes.at(-1).action).toBe("delete");
});
