import { readFileSync } from "node:fs";
import { endSituation } from "../lethe/journey-support.ts";
import { choice, pick, welcome } from "../stage/support.ts";
import { answer, enter, field, press, unfold } from "../support/controls.ts";
import { addItem, createDocument, deleteDocument, settled, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { createDelvers, endScene, rollEach, startScene } from "../support/oubliettes.ts";

const fixture = (name) => readFileSync(new URL(`../../fixtures/text/${name}.txt`, import.meta.url), "utf8");
const ORCHARD = fixture("the-glass-orchard");
const GAME = "Ouroboros & Oubliettes";
const NOTES = '<p>We met.</p><section class="secret" id="secret-1"><p>I stole from Alex.</p></section>';

const PLAN = `# A
Game: O&O
## One (casual)
Hindrance: Smoke
## Two (dangerous)
## Three (dangerous)
## Side (casual)`;

const headings = (text) => [...text.matchAll(/^## (.*?)(?: \(\w+\))?$/gm)].map(([, name]) => name);

const importText = (gm, text) => settled(gm, gm.api.importText(text));

async function bookText(client, story) {
  await press(await client.open(story.uuid), "Story", "Save the book");
  const { text } = (await client.savedFiles()).at(-1);
  const page = new client.globals.DOMParser().parseFromString(text, "text/html");
  return page.querySelector(".chapter").textContent;
}

test("a ready character is written as the GM left it, whatever its player does", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [story, , perry] = await importText(gm, ORCHARD);
  await update(gm, perry.uuid, { "system.description": "Mended by the GM." });
  const before = await gm.api.exportText(story);
  expect(before).toContain("Mended by the GM.");
  await press(welcome(gm, GAME), "Make characters");
  await pick(choice(player), "Perry Stock");
  await table.rest();
  await update(player, perry.uuid, { name: "Sam's Perry", "system.notes": NOTES });
  await update(player, perry.items.find(({ type }) => type === "goal").uuid, { "system.achieved": true });
  await addItem(player, perry.uuid, { type: "goal", name: "Marry Quince" });
  expect(await gm.api.exportText(story)).toBe(before);
});

test.for(["notes", "memory"])(
  "what a player writes as %s stays out after the GM takes the character back",
  async (what, { table }) => {
    const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
    const [story, mara] = await importText(gm, "# A\nGame: Lethe\n## Survivor: Mara\nNoun: Nurse (Who?)\nVerb: Mend");
    const before = await gm.api.exportText(story);
    await gm.give(mara.uuid, "Player 1");
    await table.rest();
    if (what === "notes") await update(player, mara.uuid, { "system.notes": NOTES });
    else await update(player, mara.items.getName("Nurse").uuid, { "system.description": "My mother." });
    expect(await gm.api.exportText(story)).toBe(before);
    await gm.give(mara.uuid, "Player 1", "NONE");
    await table.rest();
    expect(await gm.api.exportText(story)).toBe(before);
  },
);

test("the order of play, the tracker and the people met change nothing", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [story] = await importText(gm, `${PLAN}\n## Person: Vane\n> Tall.`);
  const before = await gm.api.exportText(story);
  const tracker = await gm.open(story.uuid);
  await press(tracker, "Start: One");
  await press(tracker, "Lift the hindrance");
  await answer(gm, "Lift “Smoke”", "Yes");
  await update(gm, story.items.getName("One").uuid, { "system.dangerous": true, "system.allowance": 1 });
  await update(gm, story.uuid, { "system.met.aaaaaaaaaaaaaaaa": { name: "Met", line: "Seen.", sort: 1 } });
  await endScene(gm);
  await press(tracker, "Plan", "Start: Side");
  await endScene(gm);
  await startScene(gm, await createDelvers(gm, "Wren"), { name: "A detour" });
  await endScene(gm);
  expect(await gm.api.exportText(story)).toBe(before);

  await update(gm, story.items.getName("A detour").uuid, { "system.notes": "<p>Worth keeping.</p>" });
  expect(headings(await gm.api.exportText(story)).slice(1)).toEqual(["One", "Two", "Three", "Side", "A detour"]);
});

test("people and assets that are added in play are left out, and those added to the plan are not", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster");
  const [story] = await importText(gm, `${PLAN}\n## Asset: Key`);
  const before = await gm.api.exportText(story);
  const tracker = await gm.open(story.uuid);
  const add = (label, name) => enter(field(tracker, label).first(), name);
  await press(tracker, "Start: One");
  await unfold(tracker, "People");
  await unfold(tracker, "Assets");
  await add("Name a person", "Baker");
  await add("Name an asset", "Bribe");
  await add("Name an asset", "Key");
  expect([gm.game.actors.getName("Baker").type, Object.keys(story.system.assets).length]).toEqual(["npc", 2]);
  expect(await gm.api.exportText(story)).toBe(before);

  await press(tracker, "Plan");
  await add("Name a person", "Baker");
  await add("Name an asset", "Map");
  expect(headings(await gm.api.exportText(story)).slice(0, 3)).toEqual(["Person: Baker", "Asset: Key", "Asset: Map"]);
});

test("a scene that is put back has its hindrance again", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [story] = await importText(gm, PLAN);
  const tracker = await gm.open(story.uuid);
  await press(tracker, "Start: One", "Lift the hindrance");
  await answer(gm, "Lift “Smoke”", "Yes");
  await press(tracker, "Undo start");
  await table.rest();
  expect(story.items.getName("One").system).toMatchObject({ status: "prepared", hindrance: "Smoke" });
});

test("changing the plan in the middle of a story leaves the played steps in their places", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [story] = await importText(gm, "# A\nGame: Lethe\n## One\n## Two\n## Three");
  const tracker = await gm.open(story.uuid);
  await press(tracker, "Start: One");
  await endSituation(gm);
  await press(tracker, "Start: Two", "Undo start");
  await press(tracker, "Plan", "Move up: Three");
  await table.rest();
  expect(headings(await gm.api.exportText(story))).toEqual(["One", "Three", "Two"]);
});

test("a copy of a story links to itself, and has the same text", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [story] = await importText(gm, ORCHARD);
  const copy = await settled(gm, story.clone({}, { save: true }));
  await table.rest();
  const { system, items } = copy.toObject();
  expect(JSON.stringify([system, items])).not.toContain(story.id);
  expect(system.notes).toContain(`Actor.${copy.id}.Item.`);
  expect(await gm.api.exportText(copy)).toBe(await gm.api.exportText(story));
});

test("a link to anything else in the world, or to what is gone, leaves its words", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [story, vane] = await importText(gm, "# A\nGame: O&O\nAsk [the lord][Vane].\n## Person: Vane");
  await deleteDocument(gm, vane.uuid);
  const lore = await createDocument(gm, "JournalEntry", { name: "Lore" });
  const links = `<p>@UUID[${lore}], @JournalEntry[${gm.get(lore).id}]{old *form*}, @UUID[${vane.uuid}]</p>`;
  await update(gm, story.uuid, { "system.notes": story.system.notes + links });
  expect(await gm.api.exportText(story)).toMatch(/\n\nAsk the lord\.\n\nLore, old \\\*form\\\*, …\n$/);
});

test("rolls survive export and import, and what the book hides stays hidden", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const rolls = "<p>[[/r 2d6+1]]{Run}. Then [[/gmr 1d6[fire] # Zqx: a &lt; b]]. [[/r 1d6 # Zqx]] [[1d6 # Zqx]]</p>";
  const description = `${rolls}<p>@Embed[JournalEntry.aaaaaaaaaaaaaaaa]{Zqx} [[/macro Zqx]]</p>`;
  const items = [{ type: "scene", name: "S", system: { description } }];
  const uuid = await createDocument(gm, "Actor", { type: "campaign", name: "A", items });
  const text = await gm.api.exportText(gm.get(uuid));
  expect(text).not.toContain("aaaaaaaaaaaaaaaa");
  const [copy] = await importText(gm, text.replace("macro Zqx\\]\\]", "$& @Embed[Actor.a]{Zqx}"));
  expect(copy.items.contents[0].system.description).toContain(rolls);
  gm.forceDice(4);
  await press(await gm.open(copy.uuid), "Start: S");
  const book = await bookText(player, copy);
  expect(book).toContain("Run. 1d6 4");
  expect(book).not.toContain("Zqx");
});

test("an outcome's own scene is offered next, and is kept by the sheet, a copy and the text", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [story] = await importText(gm, PLAN.replace("Game: O&O", "$&\nAuthor: Ida Fenn"));
  const two = story.items.getName("Two");
  const sheet = await gm.open(two.uuid);
  await sheet.getByText("Outcomes and reward").click();
  await sheet.getByRole("combobox", { name: "Failure: Leads to" }).selectOption("Side");
  await table.rest();
  const copy = await settled(gm, story.clone({}, { save: true }));
  for (const text of [await gm.api.exportText(story), await gm.api.exportText(copy)])
    expect(text).toMatch(/Author: Ida Fenn\n[^]*\(dangerous\)\n\nFailure:\nLeads to: Side\n/);

  const [wren] = await createDelvers(gm, "Wren");
  const tracker = await gm.open(story.uuid);
  await press(tracker, "Plan", "Start: Two");
  await rollEach(gm, wren, 1, 1, 1);
  await endScene(gm);
  await expect(tracker.getByRole("button", { name: "Start: Side" })).toHaveCount(1);
});

test("an outcome follows its scene through a renaming and a namesake, and leads nowhere once it is gone", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster");
  const [story] = await importText(gm, PLAN.replace("## Three", "Win: Out.\nLeads to: Side\n$&"));
  const side = story.items.getName("Side");
  const target = async () => {
    const [{ items }] = await importText(gm, await gm.api.exportText(story));
    return items.get(items.getName("Two").system.leadsTo.win)?.system.hindrance;
  };
  await update(gm, side.uuid, { name: "One", "system.hindrance": "Mud" });
  expect(await target()).toBe("Mud");
  await deleteDocument(gm, side.uuid);
  expect(await target()).toBeUndefined();
  expect(await gm.api.exportText(story)).not.toContain("Leads to");
});

test("a story that has outgrown a text is refused, and no text is given that would not import", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const items = Array.from({ length: 501 }, () => ({ type: "situation", name: "S", sort: 1 }));
  const uuid = await createDocument(gm, "Actor", { type: "journey", name: "A", items });
  await expect(gm.api.exportText(gm.get(uuid))).rejects.toThrow(/could not be imported again.*500 sections/);
});
