import { expect, test } from "../support/index.ts";

test("a redirect covers a pack or a document with its pages, and is refused from ready on", async ({ table }) => {
  const first = await table.join("Assistant");
  const pack = first.game.packs.get(`${first.game.system.id}.lethe-rules`);
  const [journal] = await pack.getDocuments();
  const page = journal.pages.contents[0];
  const redirects = {
    "Compendium.old.rules": `Compendium.${pack.collection}`,
    "Compendium.old.guides.JournalEntry.guide00000000000": journal.uuid,
  };
  const gm = await table.join("Gamemaster", {
    prepare: ({ CONFIG }) => Object.assign(CONFIG.compendium.uuidRedirects, redirects),
  });
  const { fromUuid, fromUuidSync } = gm.globals;
  expect(fromUuidSync(`Compendium.old.rules.JournalEntry.${journal.id}`).name).toBe(journal.name);
  const oldPage = `Compendium.old.guides.JournalEntry.guide00000000000.JournalEntryPage.${page.id}`;
  expect((await fromUuid(oldPage)).uuid).toBe(page.uuid);
  expect(await fromUuid(`Compendium.old.rules2.JournalEntry.${journal.id}`)).toBeNull();
  expect(() => Object.assign(gm.CONFIG.compendium.uuidRedirects, { "Compendium.a.b": "" })).toThrow("extensible");
});
