// A world from 0.1.0 that had imported both adventures. The second fixture holds them as that version built them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { closeWindows, press } from "../support/controls.ts";
import { update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";

const read = (file) => JSON.parse(readFileSync(join(import.meta.dirname, "../..", file), "utf8"));
const OLD = read("packs/fixtures/adventures-0.1.0.json");
const CAMPAIGN = `Actor.${OLD.actors[0]._id}`;

async function joinOldWorld(table, { isPlayed }) {
  const world = read("fixtures/worlds/0.1.0.json");
  const adventures = structuredClone(OLD);
  if (isPlayed) Object.assign(adventures.actors[0].items[0].system, { run: "firstScene000000", number: 1, ended: 1 });
  for (const [collection, documents] of Object.entries(adventures)) world[collection].push(...documents);
  await table.restore(JSON.stringify(world));
  const gm = await table.join("Gamemaster");
  await update(gm, CAMPAIGN, { "system.description": "In my own words" });
  expect(gm.get(CAMPAIGN).system.hasBeenPlayed).toBe(isPlayed);
  return gm;
}

const sources = (gm, ...collections) =>
  collections.flatMap((name) => OLD[name].map(({ _id }) => gm.game[name].get(_id).toObject()));

const IMPORTS = {
  async "the welcome card"(gm) {
    await press(gm.sidebar("actors"), "First steps");
    for (const name of ["Ouroboros & Oubliettes", "The Waters of Lethe"]) {
      await press(gm.lastCard().getByRole("group", { name }), "Import the adventure");
      await closeWindows(gm);
    }
  },
  async "the Compendium tab"(gm) {
    for (const game of ["oubliettes", "lethe"]) {
      const [{ uuid }] = gm.game.packs.get(`${gm.game.system.id}.${game}-adventure`).index;
      await press(await gm.open(uuid), "Import Adventure");
      await press(gm.window("Import again"), "Overwrite");
    }
  },
};

for (const [from, isPlayed] of [
  ["the welcome card", true],
  ["the welcome card", false],
  ["the Compendium tab", true],
]) {
  test(`importing from ${from} keeps all of the old adventures, ${isPlayed ? "" : "un"}played`, async ({ table }) => {
    const gm = await joinOldWorld(table, { isPlayed });
    const before = sources(gm, "actors", "items", "journal");
    await IMPORTS[from](gm);
    const after = sources(gm, "actors", "items", "journal");
    // The card brings what the world lacks, which includes the side scenes.
    const added = after[0].items.splice(before[0].items.length).map(({ name }) => name);
    expect(added).toEqual(from === "the welcome card" ? ["The Felt Room", "The Lesser Oubliette"] : []);
    expect(after).toEqual(before);
    expect(gm.game.actors.getName("The Last Ferry").items.size).toBe(7);
    expect(gm.game.actors.filter(({ name }) => name === "The Thirteenth Stroke")).toHaveLength(1);
  });
}

test("the Compendium tab gives an unplayed campaign its new form, and keeps the guides and items", async ({
  table,
}) => {
  const gm = await joinOldWorld(table, { isPlayed: false });
  const before = sources(gm, "items", "journal");
  await IMPORTS["the Compendium tab"](gm);
  expect(sources(gm, "items", "journal")).toEqual(before);
  const { items, system } = gm.get(CAMPAIGN);
  expect([items.size, Object.keys(system.assets).length]).toEqual([14, 5]);
  expect(items.getName("Fire at the Bell-Works").system).toMatchObject({
    description: expect.stringMatching(/^<p>The bell-works is ablaze/),
    reward: { name: "The founder's apron" },
  });
});
