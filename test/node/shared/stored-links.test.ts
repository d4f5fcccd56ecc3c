// Links into the system's compendiums, as earlier releases stored and exported them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { filesUnder } from "../../../tools/packs/project.ts";
import { expect, test } from "../support/index.ts";

const TESTS = join(import.meta.dirname, "../..");
const stored = [...filesUnder(join(TESTS, "fixtures")), join(TESTS, "packs/fixtures/adventures-0.1.0.json")]
  .filter((file) => file.endsWith(".json"))
  .map((file) => readFileSync(file, "utf8"))
  .join();

const REPLACED = [
  ["A scene, right now", "Idea: scene"],
  ["A situation", "Idea: situation"],
  ["What could go wrong", "Idea: threat"],
];

test("every compendium link in a stored world, export or adventure leads to a document", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const uuids = new Set(stored.match(/Compendium\.oubliettes-lethe(\.[\w-]+)+/g));
  expect(uuids.size).toBeGreaterThanOrEqual(20);
  for (const uuid of uuids) expect(await gm.globals.fromUuid(uuid), uuid).not.toBeNull();
});

test("a click on an old guide's link to a replaced table opens the new table", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  for (const [oldName, name] of REPLACED) {
    const [content] = stored.match(new RegExp(`@UUID\\[[^\\]]+\\]\\{${oldName}\\}`));
    const { uuid } = await gm.globals.JournalEntry.create({
      name: "Guide",
      pages: [{ name: "Page", text: { content } }],
    });
    await (await gm.open(uuid)).getByText(oldName).click();
    await expect(gm.window(name)).toHaveCount(1);
  }
});

test("a text that names a replaced table links to the new table, and so does its export", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const links = REPLACED.map(([oldName]) => `[${oldName}]`).join(" ");
  const [story] = await gm.api.importText(`# Night\nGame: Lethe\n\nRoll on ${links}.`);
  const [again] = await gm.api.importText(await gm.api.exportText(story));
  for (const { system } of [story, again]) {
    const uuids = [...system.notes.matchAll(/@UUID\[(.*?)\]/g)].map(([, uuid]) => uuid);
    expect(uuids.map((uuid) => gm.globals.fromUuidSync(uuid).name)).toEqual(REPLACED.map(([, name]) => name));
  }
});
