// A story travels as a pack, with its pictures.
import { readFileSync } from "node:fs";
import { png } from "../../pictures.ts";
import { field, press } from "../support/controls.ts";
import { expect, test } from "../support/index.ts";
import { choose, countWrites, orchard, otherWorld, pictureAt, SYSTEM, textIn, uploads } from "./pack-support.ts";

const recorded = () =>
  new File([readFileSync(new URL("../../fixtures/packs/0.3.0/story.zip", import.meta.url))], "a.zip");

const stories = (gm) => gm.game.actors.filter(({ type }) => type === "campaign");

function expectOrchard(table, gm, story) {
  const [quince, marl] = ["Old Quince", "Marl Tench"].map((name) => gm.game.actors.getName(name));
  const { system } = story.items.getName("The Root");
  const scene = gm.get(system.backdrop);
  const paths = [
    (table.generation === 14 ? scene.levels.contents[0] : scene).background.src,
    quince.img,
    marl.img,
    /src="(.*?)"/.exec(system.notes)[1],
  ];
  expect(paths.map((path) => pictureAt(table, path))).toEqual([3, 4, 5, 6].map((seed) => png(seed)));
  for (const path of paths) expect(path).toContain("/pack-pictures/");
  expect([scene.name, scene.active, Object.keys(system.people)]).toEqual(["The Root", false, [quince.id]]);
  expect(story.system.backdrop).toContain(`Compendium.${SYSTEM}.backdrops`);
  expect(system.notes).toContain(`@UUID[${quince.uuid}]{Old Quince} planted a bell`);
  expect(system.outcomes.win).toMatch(/class="secret".*It is still warm/s);
  expect(story.flags[SYSTEM]).toMatchObject({ readyCharacters: [marl.id], credits: { author: "Sam", licence: "CC0" } });
  expect(gm.game.journal.get(story.getFlag(SYSTEM, "guide")).pages.getName("Running it").text.content).toContain(
    story.uuid,
  );
}

test("a story is saved with its notes and pictures, and arrives as its text does", async ({ table }) => {
  const sender = await table.join("Gamemaster");
  const original = await orchard(sender);
  const sheet = await sender.open(original.uuid);
  await press(sheet, "Plan", "Save as a pack");
  const dialog = sender.window("Save as a pack");
  await expect(dialog).toContainText("It holds your notes and secrets");
  await field(dialog, "Author").fill("Sam");
  await field(dialog, "Licence").fill("CC0");
  await press(dialog, "Save");
  const [{ name, blob }] = await sender.savedFiles();
  expect(original.getFlag(SYSTEM, "credits")).toEqual({ author: "Sam", licence: "CC0" });
  expect(await textIn(blob)).not.toMatch(/worlds|Actor\.|Scene\./);

  const gm = await otherWorld(table);
  const window = await choose(gm, new File([blob], name));
  await expect(window.getByRole("region", { name: "Preview" })).toContainText("Something is tolling");
  await press(window, "Import");
  expectOrchard(table, gm, stories(gm)[0]);
  await expect(gm.window("The Glass Orchard")).toHaveCount(1);
});

test("the story that 0.3.0 saved opens, and comes a second time only if the GM asks", async ({ table }) => {
  const [gm, assistant] = await table.joinAll("Gamemaster", "Assistant");
  const story = await gm.api.importPack(recorded());
  expectOrchard(table, gm, story);
  await table.rest();
  expect((await assistant.api.importPack(recorded())).id).toBe(story.id);
  await press(await choose(gm, recorded()), "Import another copy");
  expect([
    stories(gm).length,
    gm.game.scenes.filter(({ name }) => name === "The Root").length,
    uploads(table).length,
  ]).toEqual([2, 1, 4]);
});

test("a story that is cut off after any write finishes on the next try", async ({ table }) => {
  let gm = await table.join("Gamemaster");
  const count = await countWrites(gm, () => gm.api.importPack(recorded()));
  // The two generations take turns.
  for (let nth = table.generation - 12; nth <= count; nth += 2) {
    gm = await otherWorld(table);
    gm.cutAfterWrite(nth);
    await expect(gm.api.importPack(recorded())).rejects.toThrow(/again/);
    await gm.reload();
    expectOrchard(table, gm, await gm.api.importPack(recorded()));
    expect([gm.game.actors.size, gm.game.scenes.size, gm.game.journal.size]).toEqual([3, 1, 1]);
  }
});
