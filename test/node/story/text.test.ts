import german from "../../../lang/de.json" with { type: "json" };
import english from "../../../lang/en.json" with { type: "json" };
import { readFileSync } from "node:fs";
import { button, field, press, shortcut } from "../support/controls.ts";
import { expect, test } from "../support/index.ts";
import { expectToSurviveInterruption } from "../support/interrupt.ts";

const fixture = (name) => readFileSync(new URL(`../../fixtures/text/${name}.txt`, import.meta.url), "utf8");
const [ORCHARD, TIDE] = [fixture("the-glass-orchard"), fixture("low-tide")];

const WREN = "Name: Wren\nClimbs first.\nGood at: Climbing\nBad at: Lying\nCarries: A rope\nWants: The bottom";

const names = (documents) => documents.map(({ name }) => name);

/** The text without the portraits that were picked for it. */
const unpictured = (text) => text.replace(/^Picture: (?:delver|survivor)-\d+\n/gm, "");

async function pasteAndImport(gm, text) {
  await shortcut(gm, "Import text or pack");
  const window = gm.window("Import text or pack");
  await field(window, "The text").fill(text);
  await press(window, "Import");
}

async function paste(client, input, text) {
  const element = await input.element();
  const event = new client.globals.Event("paste", { bubbles: true });
  element.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => text } }));
  element.value = text;
}

async function blankSheet(table, type) {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const { uuid } = await gm.globals.Actor.create({ type, name: "Blank" });
  await gm.give(uuid, "Player 1");
  await table.rest();
  return { player, actor: player.get(uuid), sheet: await player.open(uuid) };
}

test("a story comes in whole, and goes out as it was written", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [story, quince, perry] = await gm.api.importText(ORCHARD);
  expect([story, quince, perry].map(({ type }) => type)).toEqual(["campaign", "npc", "delver"]);
  expect(story.flags["oubliettes-lethe"].readyCharacters).toEqual([perry.id]);
  expect(perry.hasPlayerOwner).toBe(false);
  expect(story.system.backdrop).toBe("Compendium.oubliettes-lethe.backdrops.Scene.bgShaft000000000");
  expect(quince.img).toMatch(/icons\/delver-\d+\.svg$/);
  const links = [...story.system.notes.matchAll(/@UUID\[(.*?)\]/g)].map(([, uuid]) => gm.get(uuid));
  expect(names(links)).toEqual(["Before you start", "The Root"]);
  expect(unpictured(await gm.api.exportText(story))).toBe(ORCHARD);

  const [journey, cockler] = await gm.api.importText(TIDE);
  expect(cockler.img).toMatch(/icons\/survivor-\d+\.svg$/);
  expect(unpictured(await gm.api.exportText(journey))).toBe(TIDE);
});

test("the window previews, marks what it did not understand, and imports with one click", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await shortcut(gm, "Import text or pack");
  const window = gm.window("Import text or pack");
  const preview = window.getByRole("region", { name: "Preview" });
  await field(window, "The text").fill(ORCHARD.replace("Draw:", "Win:"));
  await expect(preview).toContainText(/Line \d+: “Win” was already given on line \d+/);
  await button(window, "Import").click({ force: true });
  expect(gm.game.actors.size).toBe(0);

  await window.locator('input[type="file"]').setInputFiles({ name: "a.md", text: ORCHARD.replace("Draw:", "Drow:") });
  await expect(preview).toContainText("1 line to check");
  await expect(preview).toContainText("Drow: It cracks");
  await expect(preview).toContainText(/Hindrance\s*Splinters underfoot/);
  const submit = await button(window, "Import").element();
  submit.click();
  submit.click();
  await expect(gm.window("The Glass Orchard")).toContainText("The Root");
  expect(names(gm.game.actors.contents).sort()).toEqual(["Old Quince", "Perry Stock", "The Glass Orchard"]);
  expect(gm.game.actors.getName("The Glass Orchard").items.getName("The Root").system.notes).toContain(
    "Drow: It cracks",
  );
});

const STRANGER = `# Notes for Tuesday
> The miller did it.
## The mill
### 1. Gate
> It is ajar. ![](https://example.org/gate.png) %%A trap.%%

Later:
> A scream.
### 2. Cellar
> It is dark.
### 3. Crake
> A butler.`;

test("the window asks about another tool's text, and shows in full what players will see", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await shortcut(gm, "Import text or pack");
  const window = gm.window("Import text or pack");
  await window.locator('input[type="file"]').setInputFiles({ name: "The_Mill.md", text: STRANGER });
  await expect(window).toContainText("Scenes start at");
  const shown = () => window.getByRole("group", { name: "Players see this" }).texts();
  const section = (name) => window.locator(".ol-import-section").filter({ hasText: name });
  expect(await shown()).toEqual(["It is ajar. (Picture: https://example.org/gate.png)", "It is dark.", "A butler."]);

  await press(window, "## The mill (1)");
  expect(await shown()).toEqual([]);
  await press(window, "### 1. Gate (3)", "The Waters of Lethe", "The Mill");
  await section("2. Cellar").getByRole("checkbox").click();
  await press(section("3. Crake"), "Person");
  await section("3. Crake").getByRole("checkbox").click();
  await press(window, "Import");
  await table.rest();
  const story = gm.game.actors.getName("The Mill");
  expect([story.type, story.system.description, ...names(story.items.contents)]).toEqual([
    "journey",
    "",
    "1. Gate",
    "2. Cellar",
  ]);
  expect(story.items.getName("2. Cellar").system).toMatchObject({
    description: "",
    notes: expect.stringContaining("dark"),
  });
  expect(gm.game.actors.getName("3. Crake").system.description).toBe("A butler.");
});

test("labels with no Game line are read once the GM says that the text is for this system", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await shortcut(gm, "Import text or pack");
  const window = gm.window("Import text or pack");
  await field(window, "The text").fill("# Tale\n## Ward\nThreat: Rain");
  const shown = () => window.getByRole("group", { name: "Players see this" }).texts();
  expect(await shown()).toEqual([]);
  await press(window, "This system");
  expect(await shown()).toEqual([expect.stringContaining("Rain")]);
});

test("an answer that would have the text refused says why, and the questions stay", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await shortcut(gm, "Import text or pack");
  const window = gm.window("Import text or pack");
  await field(window, "The text").fill("# Tale\n## Ward\nPicture: a\nPicture: b");
  await press(window, "This system");
  await expect(gm.notification("already given on line 3")).toHaveCount(1);
  await press(window, "The Waters of Lethe", "Import");
  await table.rest();
  expect(gm.game.actors.getName("Tale").type).toBe("journey");
});

test("a file in UTF-16 is read, and one in Windows-1252 is refused", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await shortcut(gm, "Import text or pack");
  const window = gm.window("Import text or pack");
  const choose = (bytes) => window.locator('input[type="file"]').setInputFiles({ name: "a.txt", text: bytes });
  await choose(Buffer.from("# Le Café", "latin1"));
  await expect(gm.notification("Save it as UTF-8")).toHaveCount(1);
  expect(await field(window, "The text").inputValue()).toBe("");
  await choose(Buffer.from("\ufeff# Le Café", "utf16le"));
  await expect(window).toContainText("This story has no scenes");
  expect(await field(window, "The text").inputValue()).toBe("# Le Café");
});

test("what is for the GM about a lone character goes to a journal, and a player's paste of it is refused", async ({
  table,
}) => {
  const { player, actor, sheet } = await blankSheet(table, "delver");
  const text = `${WREN}\nGM only: A spy.`;
  await paste(player, field(sheet, "Description"), text);
  await expect(player.notification("Line 7 is marked as secret")).toHaveCount(1);
  expect(actor.items.size).toBe(0);

  const gm = await table.join("Assistant");
  const [wren] = await gm.api.importText(text);
  await table.rest();
  expect(JSON.stringify(wren.toObject())).not.toContain("spy");
  const journal = gm.game.journal.getName("Wren");
  expect([journal.pages.contents[0].text.content, player.get(journal.uuid).visible]).toEqual([
    "<p>GM only: A spy.</p>",
    false,
  ]);
});

test.for([
  ["en", english, ["The Well", "The School Run"]],
  ["de", german, ["Der Brunnen", "Der Schulbus"]],
])("each game's example comes in %s, and is understood in full", async ([language, { OL }, titles], { table }) => {
  const gm = await table.join("Gamemaster", { language });
  for (const game of Object.values(OL.Game)) {
    await shortcut(gm, OL.Text.open);
    const window = gm.window(OL.Text.open);
    await press(window, game);
    await expect(window.locator('.ol-button[data-action="selectLine"]')).toHaveCount(0);
    await press(window, OL.Text.import);
  }
  await table.rest();
  expect(gm.game.actors.filter(({ type }) => type !== "npc").map(({ name }) => name)).toEqual(titles);
});

test("importing again makes strangers, and leaves the first as they are", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const first = await gm.api.importText(ORCHARD);
  const second = await gm.api.importText(ORCHARD);
  await first[2].update({ name: "Played" });
  await first[0].delete();
  const third = await gm.api.importText(ORCHARD);
  expect(new Set([...first, ...second, ...third].map(({ id }) => id)).size).toBe(9);
  expect(first[2].name).toBe("Played");
});

test("an interrupted import is finished by the next", async ({ table }) => {
  const text = ORCHARD.replace("The Shaft", "maps/orchard.webp");
  await expectToSurviveInterruption(table, {
    user: "Gamemaster",
    setUp: async () => void (await table.join("Gamemaster")),
    act: (gm) => pasteAndImport(gm, text),
    isDone: ({ game }) => !!game.actors.getName("The Glass Orchard"),
    read: ({ game }) => [game.actors, game.journal, game.scenes].map((all) => names(all.contents).sort()),
  });
});

test("a click after a lost answer makes no second story", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await table.rest();
  gm.neverAnswerWrite(1, { stored: true });
  await pasteAndImport(gm, "# Alone\nGame: Lethe");
  await table.pass(10_000);
  await press(gm.window("Import text or pack"), "Import");
  await table.pass(10_000);
  await gm.reload();
  expect(names(gm.game.actors.contents)).toEqual(["Alone"]);
});

test("a path gets one Scene, which nobody is shown yet, and our compendiums can be named", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const text =
    "# A\nPicture: maps/deep well.webp\n## B (casual)\nPicture: maps/deep well.webp\nSee [An oubliette].\nReward: the candle that burns backward";
  const [story] = await gm.api.importText(text);
  const [scene, ...others] = gm.game.scenes.contents;
  expect([scene.name, scene.active, others]).toEqual(["deep well", false, []]);
  const { system } = story.items.contents[0];
  expect([story.system.backdrop, system.backdrop]).toEqual([scene.uuid, scene.uuid]);
  expect(system.notes).toMatch(/@UUID\[Compendium\.oubliettes-lethe\.oubliettes-tables\./);
  expect(system.reward.description).toContain("It grows as it burns");
  expect(await gm.api.exportText(story)).toMatch(/Picture: maps\/deep well\.webp\n\nSee \[An oubliette\]\./);
});

test("a story's text holds nothing of how it was played", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [story] = await gm.api.importText(ORCHARD);
  const before = await gm.api.exportText(story);
  await (
    await gm.open(story.uuid)
  )
    .getByRole("button", { name: /The Gate/ })
    .first()
    .click();
  await gm.api.oubliettes.endScene({ summary: "They knocked." });
  expect(story.system.playedSteps).toHaveLength(1);
  expect(await gm.api.exportText(story)).toBe(before);
});

test("a player gets only what they may see", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [story, quince, perry] = await gm.api.importText(
    ORCHARD.replace("week of work.", "week.\n\n  Secret: And a ladder."),
  );
  await table.rest();
  expect([quince, gm.game.journal.contents.at(-1)].map(({ uuid }) => player.get(uuid).visible)).toEqual([false, false]);
  await expect(player.api.importText(TIDE)).rejects.toThrow(/GM/);
  await expect(player.api.exportText(player.get(story.uuid))).rejects.toThrow(/GM/);
  await expect(player.api.exportText(player.get(quince.uuid))).rejects.toThrow("Only a story or a character");
  await expect(player.sidebar("actors")).not.toContainText("Import text or pack");

  const seenAs = async (level) => {
    await gm.give(perry.uuid, "Player 1", level);
    await table.rest();
    const text = await player.api.exportText(player.get(perry.uuid));
    return ["Picks fruit", "Gentle hands", "Owes Quince", "a ladder"].filter((words) => text.includes(words)).length;
  };
  await expect(seenAs("NONE")).rejects.toThrow("may not see");
  expect([await seenAs("LIMITED"), await seenAs("OBSERVER"), await seenAs("OWNER")]).toEqual([1, 3, 4]);
});

test("a sheet's header copies and saves its character", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await gm.api.importText(WREN);
  const sheet = await gm.open(wren.uuid);
  await press(sheet, "Toggle Controls", "Copy as text");
  await expect(gm.notification("Wren is on the clipboard")).toHaveCount(1);
  expect(unpictured(await gm.clipboard())).toBe(`${WREN.replace("\n", "\nGame: Ouroboros & Oubliettes\n")}\n`);
  await press(sheet, "Toggle Controls", "Save as text");
  await table.rest();
  expect(await gm.savedFiles()).toEqual([{ name: "wren.md", type: "text/markdown", text: await gm.clipboard() }]);
});

test("the Plan page copies its story", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await pasteAndImport(gm, TIDE);
  await press(gm.window("Low Tide").locator(".ol-body"), "Copy as text");
  await table.rest();
  expect(unpictured(await gm.clipboard())).toBe(TIDE);
});

test("a player pastes a character into any line of a blank sheet", async ({ table }) => {
  const { player, actor, sheet } = await blankSheet(table, "delver");
  await field(sheet, "Description").fill("Rolled earlier.");
  await field(sheet, "Description").blur();
  await paste(player, field(sheet, "Name"), `Sam 20:14\n${WREN}\nLicence: To dig`);
  await expect(button(sheet, "Climbing")).toHaveCount(1);
  expect(await field(sheet, "Name").inputValue()).toBe("Wren");
  expect([actor.system.description, actor.prototypeToken.name]).toEqual(["Climbs first.", "Wren"]);
  expect(names(actor.items.contents)).toEqual(["Climbing", "Lying", "A rope", "The bottom"]);
  expect(actor.system.notes).toBe("<p>Rolled earlier.</p><p>Sam 20:14</p><p>Licence: To dig</p>");
});

test("a paragraph stays a description, and so does another game's character", async ({ table }) => {
  const { player, actor, sheet } = await blankSheet(table, "survivor");
  const write = async (text) => {
    await field(sheet, "Description").fill(text);
    await field(sheet, "Description").blur();
    await table.rest();
  };
  for (const text of [
    "She carries three things: a rope, a lamp, a knife.",
    "Verb: she hates the word.",
    "A tall nurse.\nLikes: tea, cats, rain",
    WREN,
  ]) {
    await write(text);
    expect([actor.system.description, actor.items.size]).toEqual([text, 0]);
  }
  await expect(player.notification("is for Ouroboros & Oubliettes")).toHaveCount(1);
  await write("Mara Voss: Nurse (Who was first?), Stubborn, Mend");
  expect([actor.name, ...names(actor.items.contents)]).toEqual(["Mara Voss", "Nurse", "Stubborn", "Mend"]);
});

test("a vetoed paste is finished by the next, and a written sheet is not overwritten", async ({ table }) => {
  const { player, actor, sheet } = await blankSheet(table, "delver");
  const text = "Wren\nGood at: Climbing\nBad at: Lying\nNotes: Afraid of moths.";
  player.vetoWrite(3);
  await paste(player, field(sheet, "Description"), text);
  await table.rest();
  expect(actor.items.size).toBeLessThan(2);
  await paste(player, field(sheet, "Description"), text);
  await table.rest();
  expect([actor.items.size, actor.system.notes]).toEqual([2, "<p>Afraid of moths.</p>"]);
  await paste(player, field(sheet, "Description"), WREN.replace("Wren", "Other"));
  await expect(player.notification("already has traits")).toHaveCount(1);
  expect([actor.name, actor.items.size]).toEqual(["Wren", 2]);
});

test("labels are written in the user's language, and read in any", async ({ table }) => {
  const gm = await table.join("Gamemaster", { language: "fr" });
  const [journey] = await gm.api.importText(TIDE);
  const french = await gm.api.exportText(journey);
  expect(french).toContain("Menace: The path is lost");
  const assistant = await table.join("Assistant");
  const [copy] = await assistant.api.importText(french);
  expect(unpictured(await assistant.api.exportText(copy))).toBe(TIDE);
});

test("the preview shows pictures, and a secret in a character's own notes, as what players will see", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster");
  await shortcut(gm, "Import text or pack");
  const window = gm.window("Import text or pack");
  await field(window, "The text").fill(
    "# A\nGame: Oubliettes\nPicture: The Shaft\n## Person: Pim\nPicture: pim.png\n## Delver: Wren\nNotes: Open.\n\n  Secret: The heir",
  );
  const shown = (await window.getByRole("group", { name: "Players see this" }).texts()).join();
  for (const words of ["The Shaft", "pim.png", "The heir"]) expect(shown).toContain(words);
});
