// What our buttons open, roll and import, for a user of another language. The words come from the built translation.
import { readFileSync } from "node:fs";
import { inject } from "vitest";
import de from "../../../lang/de.json" with { type: "json" };
import { bar, welcome } from "../stage/support.ts";
import { button, press } from "../support/controls.ts";
import { expect, test } from "../support/index.ts";

const GERMAN = JSON.parse(inject("translations")["translations/de.json"]);
const { Welcome, Idea, HandOut } = de.OL;
const [OUBLIETTES, LETHE] = ["Ouroboros & Oubliettes", "The Waters of Lethe"];

const germanNames = (words) => Object.values(words).map(({ name }) => name);
const resultsOf = (pack, id) => germanNames(GERMAN[pack][id].results);
const firstOf = (words) => Object.values(words)[0];
const storyOf = (client) => client.game.actors.find(({ type }) => ["campaign", "journey"].includes(type));
const idsIn = ({ game }) => game.actors.map(({ id, items }) => [id, ...items.map((item) => item.id)]);
const indexed = (client, pack, name) =>
  client.game.packs.get(`oubliettes-lethe.${pack}`).index.find((entry) => entry.name === name);

test.for([
  [OUBLIETTES, "oubliettes", "scene"],
  [LETHE, "lethe", "situation"],
])("%s is imported in German under the English ids, and its dice roll German", async ([title, id, kind], { table }) => {
  const gm = await table.join("Gamemaster", { language: "de" });
  const blank = table.snapshot();
  await press(welcome(gm, title), Welcome.adventure);
  const [story, words] = [storyOf(gm), firstOf(GERMAN[`${id}-adventure`])];
  expect(story.system.description).toBe(words.actors[story.id].system.description);
  expect(gm.game.journal.contents[0].name).toBe(firstOf(words.journal).name);
  const ids = idsIn(gm);

  const sheet = await gm.open(story.uuid);
  await sheet.locator('[data-id="plan"]').first().click();
  await expect(sheet).toContainText(GERMAN.backdrops.bgBridge00000000.name);
  await press(sheet, Idea.roll[kind]);
  const step = story.items.contents.at(-1);
  expect(resultsOf(`${id}-tables`, `${kind}Idea`.padEnd(16, "0"))).toContain(step.name);

  const stepSheet = await gm.open(step.uuid);
  const [extra, before] = [id === "lethe" ? "threat" : "reward", JSON.stringify(step.system)];
  const folded = stepSheet.locator("details:not([open]) > summary");
  while ((await folded.elements()).length) await folded.first().click();
  await press(stepSheet, Idea.roll[extra], Idea.roll.person);
  const rolled = resultsOf(`${id}-tables`, `${extra}Idea`.padEnd(16, "0"));
  expect(rolled.filter((name) => JSON.stringify(step.system).includes(name) && !before.includes(name))).toHaveLength(1);
  expect(resultsOf(`${id}-tables`, "personWant000000")).toContain(gm.game.actors.contents.at(-1).system.want);

  await bar(gm).getByRole("button", { name: story.system.preparedSteps[0].name }).click();
  expect(germanNames(GERMAN.backdrops)).toContain(gm.game.scenes.active.name);

  await table.restore(blank);
  const english = await table.join("Gamemaster");
  await press(welcome(english, title), "Import the adventure");
  expect(idsIn(english)).toEqual(ids);
});

test("each player gets the rules from the bar in their own language, or else in English", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await press(welcome(gm, OUBLIETTES), "Import the adventure", "Make characters");
  await expect(button(bar(gm), "Rules")).toHaveCount(0);
  const german = await table.join("Player 1", { language: "de" });
  const polish = await table.join("Player 2", { language: "pl" });
  await press(bar(german), Welcome.rules, Welcome.rules);
  await expect(german.window(OUBLIETTES)).toHaveCount(1);
  await expect(german.window(OUBLIETTES)).toContainText(firstOf(firstOf(GERMAN["oubliettes-rules"]).pages).name);
  await expect(german.window(OUBLIETTES)).not.toContainText("Say what you do.");
  await press(bar(polish), "Rules");
  await expect(polish.window(OUBLIETTES)).toContainText("Say what you do.");
});

test("the German rules and the compendium's English ones can be opened in turn", async ({ table }) => {
  const gm = await table.join("Gamemaster", { language: "de" });
  const { uuid } = indexed(gm, "oubliettes-rules", OUBLIETTES);
  const german = firstOf(firstOf(GERMAN["oubliettes-rules"]).pages).name;
  for (let turn = 0; turn < 2; turn++) {
    await expect(await gm.open(uuid)).toContainText("Say what you do.");
    await press(welcome(gm, OUBLIETTES), Welcome.rules);
    await expect(gm.window(OUBLIETTES)).toHaveCount(1);
    await expect(gm.window(OUBLIETTES)).toContainText(german);
    await expect(gm.window(OUBLIETTES)).not.toContainText("Say what you do.");
  }
});

test("a link in the guide opens its table in German", async ({ table }) => {
  const gm = await table.join("Gamemaster", { language: "de" });
  await press(welcome(gm, OUBLIETTES), Welcome.adventure);
  await gm.page.locator('a[data-id="delverScar000000"]').click();
  const { name } = GERMAN["oubliettes-tables"].delverScar000000;
  await expect(gm.window(name)).toContainText(resultsOf("oubliettes-tables", "delverScar000000")[0]);
});

test("a sample that is dropped on a story is handed out in German", async ({ table }) => {
  const gm = await table.join("Gamemaster", { language: "de" });
  const { _id, uuid } = indexed(gm, "delvers", "Tuppence");
  const { system } = GERMAN.delvers[_id];
  await press(welcome(gm, OUBLIETTES), Welcome.ownStory);
  const sheet = await gm.open(storyOf(gm).uuid);
  await press(sheet, de.OL.Tracker.page.party);
  await gm.drop(uuid, sheet);
  await press(gm.window(HandOut.title), HandOut.confirm);
  expect(storyOf(gm).system.characters.map((actor) => actor.system.description)).toEqual([system.description]);
});

test("a German adventure's file imports whole for an English GM, and so does its export", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const file = new URL("../../../packs/translations/de/the-thirteenth-stroke.md", import.meta.url);
  const [story] = await gm.api.importText(readFileSync(file, "utf8"));
  const exported = await gm.api.exportText(story);
  expect(exported).toContain("[Delver: scar]");
  expect(await gm.api.exportText((await gm.api.importText(exported))[0])).toBe(exported);
});

const text = (picture, reward, link) =>
  `# Well\nGame: Oubliettes\nPicture: ${picture}\n\n## Down (dangerous)\nRoll on [${link}].\n\nReward: ${reward}`;

test("a text finds our documents by any language's name, though a module has renamed them", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const english = ["The Shaft", "A shed scale, big as a door", "Delver: scar"];
  const packs = ["backdrops", "oubliettes-items", "oubliettes-tables"];
  const entries = packs.map((pack, index) => indexed(gm, pack, english[index]));
  const german = entries.map(({ _id }, index) => GERMAN[packs[index]][_id].name);
  const renamed = ["Szyb", "Łuska", "Blizna"];
  for (const [index, entry] of entries.entries()) {
    entry.name = renamed[index];
    (await gm.globals.fromUuid(entry.uuid)).updateSource({ name: renamed[index] });
  }

  for (const names of [english, german, renamed]) {
    const [story] = await gm.api.importText(text(...names));
    const { reward, notes } = story.items.contents[0].system;
    expect([story.system.backdrop, reward.description]).toEqual([entries[0].uuid, expect.stringContaining("sledge")]);
    expect(notes).toContain(entries[2].uuid);
    const exported = await gm.api.exportText(story);
    expect(exported).toContain("Picture: The Shaft");
    expect(exported).toContain("[Delver: scar]");
  }
});
