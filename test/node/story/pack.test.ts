// Characters leave one world as a pack, and arrive in another as a compendium.
import { readFileSync } from "node:fs";
import { png } from "../../pictures.ts";
import { button, field, press } from "../support/controls.ts";
import { expect, test } from "../support/index.ts";
import {
  actorsIn,
  choose,
  countWrites,
  crew,
  filesIn,
  otherWorld,
  pictureAt,
  SYSTEM,
  textIn,
  uploaded,
  uploads,
  worldPacks,
  WREN,
  zipFile,
} from "./pack-support.ts";

const isOffered = (gm, { collection }) =>
  gm.game.settings.get(SYSTEM, "offeredPacks").some((choice) => choice.collection === collection && choice.isOffered);

async function expectCrew(table, gm, pack) {
  const [mara, wren, zoe, ...others] = await actorsIn(pack);
  expect([pack.title, mara.name, wren.name, zoe.name, others]).toEqual([
    "The Night Shift",
    "Mara Voss",
    "Wren Tallow",
    "Zoë 井戸",
    [],
  ]);
  expect(wren.items.map(({ name }) => name)).toEqual(["Climbing", "Lying", "A rope", "To see the bottom"]);
  expect([wren.system.description, mara.type]).toEqual(["Climbs first. Asks later.", "survivor"]);
  expect([pictureAt(table, wren.img), pictureAt(table, mara.img)]).toEqual([png(1), png(2)]);
  expect(wren.img).toMatch(/^worlds\/practice\/pack-pictures\/\w{16}\/\w{16}\.png$/);
  expect(wren.prototypeToken.texture.src).toBe(wren.img);
  expect(zoe.img).toMatch(/^systems\/oubliettes-lethe\/.*delver-3\./);
  expect(zoe.getFlag(SYSTEM, "credits")).toEqual({ author: "A *starred* name", licence: "CC BY 4.0" });
  expect(isOffered(gm, pack)).toBe(true);
}

test("a folder is saved from its menu, and another GM previews it and gets a compendium that players cannot browse", async ({
  table,
}) => {
  const sender = await table.join("Gamemaster");
  await crew(sender);
  const header = sender.sidebar("actors").locator(".folder-header").filter({ hasText: "The Night Shift" });
  await header.locator("summary").click();
  await press(header, "Save as a pack");
  const dialog = sender.window("Save as a pack");
  await expect(dialog).toContainText("3 characters");
  await field(dialog, "Author").fill("A *starred* name");
  await field(dialog, "Licence").fill("CC BY 4.0");
  await press(dialog, "Save");
  const [{ name, blob }] = await sender.savedFiles();
  expect([name, ...Object.keys(await filesIn(blob)).sort()]).toEqual([
    "the-night-shift.zip",
    "001-mara-voss.md",
    "002-wren-tallow.md",
    "003-zoe.md",
    "README.md",
    "pictures/001-mara-voss.png",
    "pictures/002-wren-tallow.png",
  ]);

  const gm = await otherWorld(table);
  const window = await choose(gm, new File([blob], name));
  for (const words of [
    "A pack of 3 characters",
    "The Night Shift",
    "A *starred* name",
    "CC BY 4.0",
    "Zoë 井戸",
    "Stubborn",
  ])
    await expect(window.getByRole("region", { name: "Preview" })).toContainText(words);
  expect([worldPacks(gm), uploads(table)]).toEqual([[], []]);
  await press(window, "Import");
  await expect(gm.window("The Night Shift")).toContainText("Wren Tallow");
  await expectCrew(table, gm, worldPacks(gm)[0]);
  const [player, assistant] = await table.joinAll("Player 1", "Assistant");
  expect([player, assistant].map((client) => worldPacks(client)[0].visible)).toEqual([false, true]);
});

test("the pack that 0.3.0 saved opens, and is passed on with its credits", async ({ table }) => {
  const first = await table.join("Gamemaster");
  const file = new Blob([readFileSync(new URL("../../fixtures/packs/0.3.0/characters.zip", import.meta.url))]);
  const pack = await first.api.importPack(file);
  await expectCrew(table, first, pack);
  const again = await first.api.exportPack(pack);
  const gm = await otherWorld(table);
  await expectCrew(table, gm, await gm.api.importPack(again));
});

test("only a GM has the entry, and only on a compendium of characters", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const entries = (client) => client.sidebar("compendium").locator("[data-pack]").filter({ hasText: "Save as a pack" });
  expect((await entries(gm).elements()).map(({ dataset }) => gm.game.packs.get(dataset.pack).documentName)).toEqual([
    "Actor",
    "Actor",
  ]);
  await expect(entries(player)).toHaveCount(0);
  await expect(player.api.exportPack([])).rejects.toThrow("Only a GM");
  await expect(player.api.importPack(zipFile({ "a.md": WREN }))).rejects.toThrow("Only a GM");
  await expect(gm.api.exportPack("Wren")).rejects.toThrow("no characters");
});

test("our own compendiums travel whole", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  for (const ours of gm.game.packs.filter(({ documentName }) => documentName === "Actor")) {
    const texts = async (pack) => Promise.all((await actorsIn(pack)).map((actor) => gm.api.exportText(actor)));
    expect(await texts(await gm.api.importPack(await gm.api.exportPack(ours)))).toEqual(await texts(ours));
  }
  expect(uploads(table)).toEqual([]);
});

test("a pack holds no secret, and nothing of the sender's world", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const { wren, mara } = await crew(gm);
  await gm.give(mara.uuid, "Player 1");
  await gm.setVisibility("gm");
  await gm.api.lethe.rollAction(mara, { threats: ["HIDDEN threat"], using: ["Mend"], attempt: "HIDDEN attempt" });
  const plans = await gm.globals.JournalEntry.create({ name: "HIDDEN plans" });
  const [seen, hidden] = [await uploaded(gm, "seen.png", png(7)), await uploaded(gm, "hidden.png", png(8))];
  const notes = `<p>Owes a debt.</p><p><img src="${seen}"></p><section class="secret"><p>HIDDEN <img src="${hidden}"></p></section>
    <p>See @UUID[${plans.uuid}].</p><p>@Embed[${plans.uuid}]</p><p>Knows @UUID[Compendium.world.mine.Actor.${mara.id}]{a nurse}.</p>`;
  await wren.update({ "system.notes": notes });
  const zip = await gm.api.exportPack([wren, mara]);
  const text = await textIn(zip);
  for (const words of ["Owes a debt.", "Knows a nurse."]) expect(text).toContain(words);
  for (const words of ["HIDDEN", "world", "traitor", mara.id, ...gm.game.users.keys()])
    expect(text).not.toContain(words);
  expect(Object.values(await filesIn(zip))).not.toContainEqual(png(8));
  const [, copy] = await actorsIn(await gm.api.importPack(zip));
  expect(pictureAt(table, /src="(.*?)"/.exec(copy.system.notes)[1])).toEqual(png(7));
});

test("a picture that cannot travel is left out with its path, and the GM is told whose it was", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const { folder, wren, zoe } = await crew(gm);
  await wren.update({ img: await uploaded(gm, "wren.svg", new TextEncoder().encode("<svg/>")) });
  await zoe.update({ "system.notes": '<p>Her map: <img src="worlds/practice/gone.png"></p>' });
  const zip = await gm.api.exportPack(folder);
  await expect(gm.notification()).toContainText(/without some pictures of .*Wren Tallow/);
  await expect(gm.notification()).toContainText("Zoë");
  expect(await textIn(zip)).not.toContain("worlds");
  const copies = await actorsIn(await gm.api.importPack(zip));
  expect([copies.length, copies[2].system.notes, uploads(table).length]).toEqual([3, "<p>Her map:</p>", 1]);
});

test("a second import makes a copy only if the GM asks for one", async ({ table }) => {
  const [gm, assistant] = await table.joinAll("Gamemaster", "Assistant");
  const files = { "wren.md": WREN, "pictures/wren.png": png(1) };
  const [pack, same] = await Promise.all([gm.api.importPack(zipFile(files)), gm.api.importPack(zipFile(files))]);
  await (await actorsIn(pack))[0].update({ name: "Edited" });
  await assistant.api.importPack(zipFile(files, "Our crew (1).zip"));
  expect([same.collection, worldPacks(gm).length, pack.index.map(({ name }) => name)]).toEqual([
    pack.collection,
    1,
    ["Edited"],
  ]);

  const window = await choose(gm, zipFile(files));
  await expect(window).toContainText("already in this world");
  await expect(button(window, "Import")).toHaveCount(0);
  await press(window, "Import another copy");
  expect(worldPacks(gm).map(({ title }) => title)).toEqual(["Our crew", "Our crew (2)"]);
  expect(uploads(table)).toHaveLength(1);
});

test("an import that is cut off after any write finishes on the next try", async ({ table }) => {
  const files = { "pictures/wren.png": png(1), "pictures/last.png": png(2), "00.md": WREN };
  for (let number = 1; number <= 20; number++)
    files[`${number}.md`] = `Name: Delver ${number}\nGood at: Digging\nBad at: Stopping`;
  files["20.md"] += "\nPicture: pictures/last.png";
  let gm = await table.join("Gamemaster");
  const count = await countWrites(gm, () => gm.api.importPack(zipFile(files)));
  expect(count).toBe(8);
  // The two generations take turns.
  for (let nth = table.generation - 12; nth <= count; nth += 2) {
    gm = await otherWorld(table);
    gm.cutAfterWrite(nth);
    await expect(gm.api.importPack(zipFile(files))).rejects.toThrow(/again/);
    await gm.reload();
    const pack = await gm.api.importPack(zipFile(files));
    expect([worldPacks(gm).length, pack.index.size, uploads(table).length, isOffered(gm, pack)]).toEqual([
      1,
      21,
      2,
      true,
    ]);
  }
});

test("a GM who may not upload is told before anything is made, and can import a pack that needs no upload", async ({
  table,
}) => {
  const [gm, assistant] = await table.joinAll("Gamemaster", "Assistant");
  await gm.game.settings.set("core", "permissions", { FILES_UPLOAD: [4] });
  const window = await choose(assistant, zipFile({ "wren.md": WREN, "pictures/wren.png": png(1) }));
  expect(await countWrites(assistant, () => press(window, "Import"))).toBe(0);
  await expect(assistant.notification()).toContainText("permission to upload");
  await expect(window).toContainText(/Good at Climbing\s*Bad at Lying\s*Choose/);
  expect((await assistant.api.importPack(zipFile({ "a.md": "Mara Voss: Nurse, Stubborn, Mend" }))).index.size).toBe(1);
});

test("a GM who may not change settings is told before anything is made", async ({ table }) => {
  const [gm, assistant] = await table.joinAll("Gamemaster", "Assistant");
  await gm.game.settings.set("core", "permissions", { SETTINGS_MODIFY: [4] });
  const window = await choose(assistant, zipFile({ "wren.md": WREN, "pictures/wren.png": png(1) }));
  expect(await countWrites(assistant, () => press(window, "Import"))).toBe(0);
  await expect(assistant.notification()).toContainText("permission to change settings");
});

test("a title and credits arrive as they were typed, from a GM of another language", async ({ table }) => {
  const [sender, gm] = [await table.join("Assistant", { language: "de" }), await table.join("Gamemaster")];
  const survivors = await sender.api.importText("Mara Voss: Nurse, Stubborn, Mend");
  const lines = [
    "Notes",
    "Person: Pim",
    "Mara: Nurse, Stubborn, Mend",
    "Good at: Lying, Bad at: Truth",
    "Crew (casual)",
    "Name: A",
    "Secret: <b>[a]</b> %%b%% \\ #",
    "Game: Lethe",
    "1. a; https://example.invalid/a_b_c",
  ];
  for (const line of lines) {
    const pack = await gm.api.importPack(
      await sender.api.exportPack(survivors, { title: line, author: line, licence: line }),
    );
    const [mara] = await actorsIn(pack);
    expect([pack.title, mara.getFlag(SYSTEM, "credits"), mara.items.size]).toEqual([
      line,
      { author: line, licence: line },
      3,
    ]);
  }
});

test("a pack that is refused leaves the text that the GM had typed", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const window = await choose(gm, new File(["Mara Voss: Nurse, Stubborn, Mend"], "mara.txt"));
  await choose(gm, zipFile({ "wren.md": WREN }));
  await expect(gm.notification()).toContainText("is not in the pack");
  await press(window, "Import");
  expect(gm.game.actors.map(({ name }) => name)).toEqual(["Mara Voss"]);
});

test("characters by different authors keep their own credits, in a pack and in a story", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [ann, sam] = [
    { author: "Ann", licence: "CC BY 4.0" },
    { author: "Sam", licence: "CC0" },
  ];
  const creditsOf = (actors) => actors.map((actor) => actor.getFlag(SYSTEM, "credits"));
  const [mara, odo] = await gm.api.importText("Mara Voss: Nurse, Stubborn, Mend\n\nOdo: Pilot, Calm, Row");
  await mara.setFlag(SYSTEM, "credits", ann);
  const window = await choose(gm, new File([await gm.api.exportPack([mara, odo], sam)], "a.zip"));
  await expect(window).toContainText("Ann · CC BY 4.0");
  await press(window, "Import");
  expect(creditsOf(await actorsIn(worldPacks(gm)[0]))).toEqual([ann, sam]);

  const [story] = await gm.api.importText("# The Ferry\nGame: Lethe\n## The Quay");
  await story.setFlag(SYSTEM, "readyCharacters", [mara.id]);
  const copy = await gm.api.importPack(await gm.api.exportPack(story, sam));
  expect(creditsOf([copy, gm.game.actors.get(copy.getFlag(SYSTEM, "readyCharacters")[0])])).toEqual([sam, ann]);
});
