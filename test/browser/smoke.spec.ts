import { join } from "node:path";
import manifest from "../../system.json" with { type: "json" };
import { buildUnderTest } from "../../tools/project.ts";
import { readPack } from "../read-pack.ts";
import { expect, test } from "./support/index.ts";

/** Joins as the GM and opens a sheet of every type. A missing file or a broken sheet is an error in the page. */
async function openEverySheet(table) {
  const gm = await table.join("Gamemaster");
  const sheets = [];
  for (const kind of ["Actor", "Item"]) {
    for (const type of Object.keys(manifest.documentTypes[kind])) {
      const uuid = await gm.evaluate(
        async ([kind, type]) => (await CONFIG[kind].documentClass.create({ name: `New ${type}`, type })).uuid,
        [kind, type],
      );
      await expect(await gm.open(uuid)).toBeVisible();
      sheets.push(await gm.evaluate(async (uuid) => (await fromUuid(uuid)).sheet.constructor.name, uuid));
    }
  }
  await gm.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())).then(() => {}));
  await table.rest();
  return { gm, sheets };
}

test("the built system loads, with its class names", { tag: "@v13" }, async ({ table }) => {
  const { gm, sheets } = await openEverySheet(table);
  expect(await gm.evaluate(() => [game.system.id, game.release.generation])).toEqual([manifest.id, table.generation]);
  expect(await gm.evaluate(() => CONFIG.Dice.rolls.map(({ name }) => name))).toEqual(
    expect.arrayContaining(["TrialRoll", "LetheRoll"]),
  );
  expect(sheets.filter((name) => !/^[A-Z]\w+(Sheet|Tracker)$/.test(name))).toEqual([]);
});

test.describe("under a route prefix", { tag: "@table" }, () => {
  test.use({ practice: { prefix: "games/vtt", demo: true } });

  test("it loads too, and asks for nothing outside the prefix", { tag: "@v13" }, async ({ table }) => {
    const { gm } = await openEverySheet(table);
    const asked = await gm.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    expect(asked).toContain(`${table.url}/systems/${manifest.id}/system.mjs`);
    expect(asked.filter((url) => !url.startsWith(`${table.url}/`))).toEqual([]);
  });
});

test(
  "every packed document passes through the data models with no field dropped or changed",
  { tag: "@v13" },
  async ({ table }) => {
    const gm = await table.join("Gamemaster");
    const ADVENTURE = {
      actors: "Actor",
      items: "Item",
      journal: "JournalEntry",
      tables: "RollTable",
      folders: "Folder",
    };
    const faults = [];

    for (const { name, type, path } of manifest.packs) {
      const entries = await readPack(join(buildUnderTest().system, path));
      const packed = entries.filter(({ _key }) => !_key.startsWith("!folders!"));
      expect(packed.length, name).toBeGreaterThan(0);

      const loaded = await gm.evaluate(async (id) => {
        const documents = await game.packs.get(id).getDocuments();
        return Object.fromEntries(documents.map((document) => [document.id, document.toObject()]));
      }, `${manifest.id}.${name}`);
      expect(Object.keys(loaded), name).toHaveLength(packed.length);
      for (const source of packed) {
        const expected = type === "Scene" ? sceneAsLoaded(source, table.generation) : source;
        faults.push(...changes(expected, loaded[source._id], `${name}: ${source.name}`));
      }

      if (type !== "Adventure") continue;
      const inside = packed.flatMap((adventure) =>
        Object.entries(ADVENTURE).flatMap(([field, kind]) =>
          (adventure[field] ?? []).map((source) => ({ kind, source })),
        ),
      );
      expect(inside.length, name).toBeGreaterThan(0);
      const made = await gm.evaluate(
        (inside) => inside.map(({ kind, source }) => new CONFIG[kind].documentClass(source).toObject()),
        inside,
      );
      inside.forEach(({ source }, index) => faults.push(...changes(source, made[index], `${name}: ${source.name}`)));
    }
    expect(faults).toEqual([]);
  },
);

/** Foundry 14 moves a Scene's picture to a Level. The packer's empty lists are of both generations, and hold nothing. */
function sceneAsLoaded(packed, generation) {
  const scene = Object.fromEntries(Object.entries(packed).filter(([, value]) => value?.length !== 0));
  if (generation < 14) return scene;
  const { background, backgroundColor: color, ...rest } = scene;
  return { ...rest, fog: { mode: 0 }, levels: [{ background: { ...background, color } }] };
}

/** Each value of `packed` that `loaded` lacks or holds otherwise. What loading adds, such as defaults, is fine. */
function changes(packed, loaded, path) {
  // The database key is no part of a document, and Foundry keeps `_stats` up to date itself.
  if (packed === loaded || /\._(key|stats)$/.test(path)) return [];
  const isObject = packed && loaded && typeof packed === "object";
  const alike = isObject && (!Array.isArray(packed) || packed.length === loaded.length);
  if (!alike) return [`${path} was ${JSON.stringify(packed)} and is ${JSON.stringify(loaded)}`];
  return Object.entries(packed).flatMap(([key, value]) => changes(value, loaded[key], `${path}.${key}`));
}
