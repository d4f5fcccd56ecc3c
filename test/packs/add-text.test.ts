import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { addFiles } from "../../tools/packs/additions.ts";
import { readContext } from "../../tools/packs/documents.ts";
import { loadPacks } from "../../tools/packs/load.ts";
import { ROOT } from "../../tools/packs/project.ts";
import { OUBLIETTES, contentsOf, copyOfProject, scratch } from "./project.ts";

const context = readContext(ROOT);

const DELVERS = `Name: Zoë Tallow
Climbs first. Asks <later>.
Good at: Climbing
Bad at: Lying
Carries: A rope (Her mother's.)
Wants: To see the bottom
Notes: Owes [Osk] a **ladder**.

Name: Osk
Good at: Brawling
Picture: hanne
`;

const STORY = `# The Well
Game: Ouroboros & Oubliettes
Picture: The Shaft

> The bucket has come up with a note in it.

## Person: The hummer
Wants: Quiet

## The Way Down (dangerous)
People: The hummer
Win: You find [The hummer].
Reward: Falling well

## Delver: Wick
Good at: Seeing in the dark
`;

function save(content, name = "pasted.txt") {
  const file = join(scratch(), name);
  writeFileSync(file, content);
  return file;
}

const add = (into, texts, replace = false) =>
  addFiles(
    texts.map((text) => save(text)),
    { into, replace },
    context,
  ).flatMap(({ additions }) => additions);
const changes = (...args) => add(...args).map(({ change }) => change);

function addAndBuild(names, ...texts) {
  const root = copyOfProject(names);
  add(join(root, "packs"), texts);
  const { packs } = loadPacks(root);
  return (pack, name) => packs.find((one) => one.name === pack).documents.find((document) => document.name === name);
}

test("several characters in each of several files reach their compendiums whole", () => {
  const find = addAndBuild(
    /delvers|survivors/,
    DELVERS,
    "Mara Voss: Nurse (Who was first?), Stubborn, Mend\nOdo: Pilot, Calm, Row",
  );
  const osk = find("delvers", "Osk");
  expect(osk.img).toMatch(/hanne\.svg$/);
  expect(find("delvers", "Zoë Tallow")).toMatchObject({
    system: {
      description: "Climbs first. Asks <later>.",
      notes: `<p>Owes @UUID[Compendium.oubliettes-lethe.delvers.Actor.${osk._id}]{Osk} a <strong>ladder</strong>.</p>`,
    },
    items: [
      { name: "Climbing", system: { kind: "skill" } },
      { name: "Lying", type: "flaw" },
      { name: "A rope", system: { kind: "possession", description: "Her mother's." } },
      { name: "To see the bottom", type: "goal" },
    ],
  });
  expect(find("survivors", "Mara Voss").items[0].system).toEqual({ kind: "noun", description: "Who was first?" });
  expect(find("survivors", "Odo").items.map(({ name }) => name)).toEqual(["Pilot", "Calm", "Row"]);
});

test("a story becomes an adventure, with its people, its ready characters and its links", () => {
  const { actors, journal, folders } = addAndBuild(OUBLIETTES, STORY)("oubliettes-adventure", "The Well");
  const [story, hummer, wick] = actors;
  expect(actors.map(({ type, folder }) => [type, folder])).toEqual(
    ["campaign", "npc", "delver"].map((type) => [type, folders[0]._id]),
  );
  expect(journal).toEqual([]);
  expect(story.flags["oubliettes-lethe"].readyCharacters).toEqual([wick._id]);
  expect(story.system.backdrop).toBe("Compendium.oubliettes-lethe.backdrops.Scene.bgShaft000000000");
  expect(story.items[0].system).toMatchObject({
    people: { [hummer._id]: 1 },
    outcomes: { win: `<p>You find @UUID[Actor.${hummer._id}]{The hummer}.</p>` },
    reward: { name: "Falling well", kind: "ability" },
    savedAsHtml: { description: true, notes: true },
  });
});

test.each([DELVERS, STORY])(
  "text %# with a byte order mark, Windows line ends and split accents changes nothing",
  (text) => {
    const into = scratch();
    const added = changes(into, [text]);
    const saved = `\uFEFF${text.normalize("NFD").replaceAll("\n", "\r\n")}\r\n\r\n`;
    expect(changes(into, [saved])).toEqual(added.map(() => "unchanged"));
  },
);

test("a character is the same however it was typed, and whoever stands beside it", () => {
  const into = scratch();
  add(into, [DELVERS]);
  expect(changes(into, ["**Osk**\n- GOOD AT – Brawling \u00a0\n- picture = hanne"])).toEqual(["unchanged"]);
});

test("a story that was exported with links to tables of 0.1.0 is still added", () => {
  const link = "@UUID[Compendium.oubliettes-lethe.oubliettes-tables.RollTable.f20485f111cb2fc3]{A scene, right now}";
  expect(changes(scratch(), [STORY.replace("[The hummer]", `${link} [A situation]`)])).toEqual(["added"]);
});

test("an export is known under any name", () => {
  const json = readFileSync(join(import.meta.dirname, "fixtures/delver.json"));
  expect(add(scratch(), [json])).toMatchObject([{ name: "Little Maud" }]);
});

test("what was not understood is told with its line, and a secret or a world's picture is left out", () => {
  const text =
    "Sam, today at 9:14\nName: Osk\nGood at: Brawling\nHeight: Six feet\nPicture: worlds/osk.png\nSecret: Traitor";
  const [{ additions, remarks }] = addFiles([save(text)], { into: scratch(), replace: false }, context);
  const [{ file, notices }] = additions;
  expect(remarks).toEqual([
    'Line 6: "Secret: Traitor" is meant for the GM, and is kept from all that players read',
    'Line 1: "Sam, today at 9:14" stands above the name',
  ]);
  expect(notices.join("\n")).toMatch(/^Traits: Brawling\nThe picture "worlds\/osk.png"/);
  expect(readFileSync(file, "utf8")).toContain("Six feet");
  expect(readFileSync(file, "utf8")).not.toMatch(/Traitor|osk\.png/);
});

describe("a story's namesakes", () => {
  const other = STORY.replace("Quiet", "Noise");

  test("a different story is overwritten only when asked, and never by another that comes with it", () => {
    const into = scratch();
    expect(() => add(into, [STORY, other], true)).toThrow("rename one of the two");
    const [{ file }] = add(into, [STORY]);
    expect(() => add(into, [other])).toThrow(/a different "The Well".*the-well\.md.*--replace/);
    expect(readFileSync(file, "utf8")).toBe(STORY);
    expect(changes(into, [other], true)).toEqual(["replaced"]);
    expect(Object.values(contentsOf(into))).toEqual([other]);
  });
});

test.each([
  ["There is no text to read", " \n\n"],
  ["not UTF-8", Buffer.from(DELVERS, "latin1")],
  ["not UTF-8", Buffer.from(`\uFEFF${DELVERS}`, "utf16le")],
  ["The text is larger than 1 MB", DELVERS.padEnd(1_100_000)],
  ["The text does not show which game", "Dear Sam, here is my character."],
  ["Line 1: what starts here has no name", "Good at: Climbing"],
  ["Line 3: “Noun” was already given on line 2", "Name: Mara\nNoun: Nurse\nNoun: Pilot"],
  ['a different "Osk"', "Name: Osk\nGood at: Brawling\nName: Osk\nGood at: Reading"],
  ["Line 13: “Win” was already given on line 12", STORY.replace("Reward:", "Win:")],
  ['Line 12: "[The drummer]" is a link', STORY.replace("[The hummer]", "[The drummer]")],
  ["Line 1: this belongs to a story", "## Person: Nell\n## Survivor: Mara"],
])("a text is refused with: %s, and the good ones beside it are not written", (cause, content) => {
  const into = scratch();
  const bad = save(content);
  const good = ["Odo: Pilot, Calm, Row", "# Night\nGame: Lethe"].map((text) => save(text));
  expect(() => addFiles([...good, bad], { into, replace: false }, context)).toThrow(`${bad}: ${cause}`);
  expect(contentsOf(into)).toEqual({});
});
