import { readFileSync } from "node:fs";
import { join } from "node:path";
import { button, closeWindows, press } from "../support/controls.ts";
import { deleteDocument, settled, stored, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { expectToSurviveInterruption } from "../support/interrupt.ts";
import { createSurvivor } from "../support/lethe.ts";
import { createDelvers, endScene, rollEach } from "../support/oubliettes.ts";

const [OUBLIETTES, LETHE] = ["Ouroboros & Oubliettes", "The Waters of Lethe"];
const CAMPAIGN = "The Thirteenth Stroke";

const importFromCard = (gm, title) => press(gm.cards().getByRole("group", { name: title }), "Import the adventure");

async function importFromCompendium(gm) {
  const [{ uuid }] = gm.game.packs.get(`${gm.game.system.id}.oubliettes-adventure`).index;
  await press(await gm.open(uuid), "Import Adventure");
  await press(gm.window("Import again"), "Overwrite");
}

/** The names of all that an adventure brings, embedded documents included. */
const contents = ({ game }) =>
  [...game.folders, ...game.items, ...game.actors, ...game.journal]
    .flatMap((document) => [document, ...document._children])
    .map(({ uuid, name }) => `${uuid} ${name}`)
    .sort();

test("importing again from the compendium resets an unplayed campaign, and never a played one", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await importFromCard(gm, OUBLIETTES);
  const [{ uuid }, guide] = [gm.game.actors.getName(CAMPAIGN), gm.game.journal.contents[0].uuid];
  await update(gm, uuid, { name: "Ours" });
  await importFromCompendium(gm);
  expect(gm.get(uuid).name).toBe(CAMPAIGN);
  await expect(gm.notification("has been played")).toHaveCount(0);

  await press(await gm.open(uuid), "Start: The Night the Spoons Hummed");
  await update(gm, guide, { name: "Scribbled on" });
  const pim = gm.game.actors.getName("Pim").uuid;
  await update(gm, pim, { "system.want": "To go home" });
  const before = await stored(gm, uuid);
  await importFromCompendium(gm);
  await expect(gm.notification(`“${CAMPAIGN}” has been played, so the import left it as it is.`)).toBeVisible();
  expect(await stored(gm, uuid)).toEqual(before);
  expect(gm.get(pim).system.want).toBe("To go home");
  expect(gm.get(guide).name).toContain("GM's guide");
});

test("anyone's adventure leaves played characters of both games alone, and overwrites the rest", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const uuids = [...(await createDelvers(gm, "Wren", "Osk")), await createSurvivor(gm)];
  const actors = uuids.map((uuid) => ({ ...gm.get(uuid).toObject(), name: "As written" }));
  // Each game's own tests say what counts as played.
  for (const uuid of [uuids[0], uuids[2]]) Object.defineProperty(gm.get(uuid).system, "hasBeenPlayed", { value: true });
  await settled(gm, new gm.globals.Adventure({ name: "A module's", actors }).import());
  expect(uuids.map((uuid) => gm.get(uuid).name)).toEqual(["Wren", "As written", "Mara"]);
  await expect(gm.notifications()).toHaveCount(2);
});

async function importAndDelete(gm, title) {
  await importFromCard(gm, title);
  await closeWindows(gm);
  const whole = contents(gm);
  const [[story, person], [guide]] = [gm.game.actors, gm.game.journal].map((all) => all.contents);
  for (const { uuid } of [story.items.contents[3], person, guide.pages.contents[1]]) await deleteDocument(gm, uuid);
  return whole;
}

for (const title of [OUBLIETTES, LETHE]) {
  test(`a deleted scene, person or page of ${title} comes back, and edits stay`, async ({ table }) => {
    const gm = await table.join("Gamemaster");
    const whole = await importAndDelete(gm, title);
    const page = gm.game.journal.contents[0].pages.contents[0].uuid;
    await update(gm, page, { "text.content": "<p>My own words</p>" });
    await importFromCard(gm, title);
    expect(contents(gm)).toEqual(whole);
    expect(gm.get(page).text.content).toBe("<p>My own words</p>");

    const writes = gm.writes.length;
    await importFromCard(gm, title);
    expect(gm.writes.length).toBe(writes);
  });

  for (const [name, prepare] of Object.entries({
    "a first import": async () => {},
    "bringing back what was deleted": importAndDelete,
  })) {
    test(`${name} survives any interruption: ${title}`, { timeout: 60_000 }, async ({ table }) => {
      let whole;
      await expectToSurviveInterruption(table, {
        user: "Gamemaster",
        async setUp() {
          const gm = await table.join("Gamemaster");
          await prepare(gm, title);
          const snapshot = table.snapshot();
          await importFromCard(gm, title);
          whole = contents(gm);
          await table.restore(snapshot);
        },
        act: (gm) => importFromCard(gm, title),
        isDone: (gm) => contents(gm).length === whole.length,
        read: contents,
      });
    });
  }
}

test("a folder that the GM emptied and deleted stays away", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await importFromCard(gm, LETHE);
  const [guide] = gm.game.journal.contents;
  const { folder } = guide;
  await update(gm, guide.uuid, { folder: null });
  await deleteDocument(gm, folder.uuid);
  await importFromCard(gm, LETHE);
  expect(gm.get(folder.uuid)).toBeNull();
});

test("an import of which a module vetoes one document says so, and the next click brings it", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  gm.Hooks.once("preCreateActor", () => false);
  await importFromCard(gm, LETHE);
  await expect(gm.notification()).toContainText("Do it again to finish.");
  const { size } = gm.game.actors;
  await importFromCard(gm, LETHE);
  expect(gm.game.actors.size).toBe(size + 1);
  await expect(gm.window("GM's guide")).toBeVisible();
});

/** What a story, its people and its guide hold, with the name of each document in the place of its id. */
function preparation(documents) {
  const describe = ({ name, type, img, system, text, items = [], pages = [] }) => ({
    name,
    type,
    img,
    system,
    content: text?.content,
    parts: [...items, ...pages].map(describe),
  });
  const all = documents.flatMap((document) => [document, ...document._children]);
  const written = JSON.stringify(documents.map((document) => describe(document.toObject())));
  return JSON.parse(all.reduce((text, { id, name }) => text.replaceAll(id, name), written));
}

for (const [title, file] of [
  [OUBLIETTES, "oubliettes/adventure/the-thirteenth-stroke.md"],
  [LETHE, "lethe/adventure/the-last-ferry.md"],
]) {
  test(`pasting ${file} gives what the compendium holds`, async ({ table }) => {
    const gm = await table.join("Gamemaster");
    await importFromCard(gm, title);
    const imported = [...gm.game.actors, ...gm.game.journal];
    const text = readFileSync(join(import.meta.dirname, "../../../packs", file), "utf8");
    const actors = await settled(gm, gm.api.importText(text));
    const guides = gm.game.journal.filter((entry) => !imported.includes(entry));
    expect(preparation([...actors, ...guides])).toEqual(preparation(imported));
  });
}

test("a win against the warden leads to the side scene and back, and a draw leads past it", async ({ table }) => {
  const [gm] = await table.joinAll("Gamemaster", "Player 1");
  await importFromCard(gm, OUBLIETTES);
  await closeWindows(gm);
  const campaign = gm.game.actors.getName(CAMPAIGN);
  for (const { uuid } of campaign.items.contents.slice(0, 2)) await deleteDocument(gm, uuid);
  const [wren] = await createDelvers(gm, "Wren");
  const tracker = await gm.open(campaign.uuid);
  await press(tracker, "Start: The Last Warden");
  await rollEach(gm, wren, 6);
  await endScene(gm);
  await expect(gm.lastCard()).toContainText("The warden lets you by");
  await expect(button(tracker, "Start: The Long Way Down")).toBeVisible();

  await press(tracker, "Reopen");
  await rollEach(gm, wren, 6);
  await endScene(gm);
  await expect(gm.lastCard()).toContainText("The warden weeps");
  await expect(gm.lastCard()).not.toContainText("Felt Room");
  await press(tracker, "Start: The Felt Room");
  await endScene(gm);
  await expect(button(tracker, "Start: The Long Way Down")).toBeVisible();
});
