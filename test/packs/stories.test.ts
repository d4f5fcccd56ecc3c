// Stories that are written as text.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readContext } from "../../tools/packs/documents.ts";
import { loadPacks, readLibrary } from "../../tools/packs/load.ts";
import { ROOT } from "../../tools/packs/project.ts";
import { parseText } from "../../tools/packs/text.ts";
import released from "./fixtures/adventures-0.1.0.json" with { type: "json" };
import { LETHE, copyOfProject, edit } from "./project.ts";

const STROKE = "packs/oubliettes/adventure/the-thirteenth-stroke.md";
const FERRY = "packs/lethe/adventure/the-last-ferry.md";

const documents = loadPacks(ROOT).packs.flatMap((pack) => pack.documents);
const built = (name) => documents.find((document) => document.name === name);

const ids = (document) => [
  `${document._id} ${document.name}`,
  ...["folders", "actors", "items", "journal", "pages"].flatMap((key) => (document[key] ?? []).flatMap(ids)),
];

test("every word of our adventures, and of the examples in the manual, is understood", () => {
  const library = readLibrary(readContext(ROOT));
  const read = (file) => readFileSync(join(ROOT, file), "utf8");
  const examples = [...read("docs/rules.md").matchAll(/```text\n(.*?)```/gs)];
  const texts = [read(STROKE), read(FERRY), ...examples.map(([, example]) => example)];
  const results = texts.map((text) => parseText(text, library));
  expect(results.flatMap(({ remarks }) => remarks)).toEqual([]);
  expect(results.map(({ story, characters }) => story?.items.length ?? characters.length)).toEqual([14, 7, 2, 1]);
});

test("each rules journal ends with one page on writing your own, which holds its example whole", () => {
  for (const [name, story] of [
    ["Ouroboros & Oubliettes", "campaign"],
    ["The Waters of Lethe", "journey"],
  ]) {
    const page = built(name).pages.at(-1);
    expect(page.name).toBe(`Writing your own ${story}`);
    expect(page.text.content).toMatch(/<table>.*<pre><code[^>]*># The .*\n## The .*<\/pre>$/s);
  }
});

test("the campaign and its scenes have the ids that 0.1.0 gave them", () => {
  const now = ids(built("The Thirteenth Stroke"));
  expect(now).toEqual(expect.arrayContaining(["1771a824c43d0f45 The Thirteenth Stroke", ...ids(released.actors[0])]));
});

test("the journey has the ids that 0.2.0 gave it", () => {
  expect(ids(built("The Last Ferry"))).toEqual([
    "d4df120cb4e9c1bc The Last Ferry",
    "246c258794b95b2d The Last Ferry",
    "dc15d5d44076aadb The Last Ferry",
    "ba81e97f200b3b52 The Last Ferry",
    "fc7c5a225a453b37 The library",
    "97f1d6a1f992622f The number nine tram",
    "92c775759151493d The house with the porch light",
    "f25efcf736c1c723 The toll bridge",
    "2fc31db38e8662fd The lighthouse",
    "d736570e6af30cb7 The last ferry",
    "4ac59bfd27648053 The far shore",
    "974c5c8a2002cdef Nell",
    "a9375b86750ea557 Alby",
    "4b0766e69a3bec1d The voice in the kitchen",
    "9f9402753390fee0 Captain Ferrow",
    "98e0e68e2af797dc The mate",
    "46b415b59faf17e1 The Last Ferry: GM's guide to the journey",
    "51ef0399acf5d011 Start here",
    "3a5369a83ac8823e The way to the boat",
    "6bb07b1916c7a804 When things go sideways",
  ]);
});

test.each([
  ["[Alby]", "[Albie]", '"[Albie]" is a link that leads to no one document'],
  ["People: Alby", "People: Albie", '"People: Albie" has a value that its label does not take'],
  ["Picture: The Bridge", "Picture: The Bilge", '"Picture: The Bilge" has a value'],
  ["Picture: The Bridge", "Picture: maps/bridge.png", '"Picture: maps/bridge.png" has a value'],
  ["Picture: alby", "Picture: worlds/ours/alby.png", 'the picture "worlds/ours/alby.png" is neither'],
  ["The driver is", "![](maps/tram.png) The driver is", 'the picture "maps/tram.png" is neither'],
  ["The driver is", "@UUID[Item.abc] The driver is", 'the link to "Item.abc" leads nowhere'],
  ["- People: Alby", "- Picture: The Bridge", "“Picture” was already given on line"],
])("a story with %j written as %j is refused, with its line", (from, to, cause) => {
  const root = copyOfProject(LETHE);
  const line =
    readFileSync(join(root, FERRY), "utf8")
      .split("\n")
      .findIndex((text) => text.includes(from)) + 1;
  edit(join(root, FERRY), from, to);
  expect(() => loadPacks(root)).toThrow(`${FERRY}: Line ${line}: ${cause}`);
});

test.each([
  ["# Astray\nGame: Oubliettes", "this story is for Ouroboros & Oubliettes"],
  ["Mara Voss: Nurse, Stubborn, Mend", "this is no story"],
  ["# The Last Ferry\nGame: Lethe", "has the same id"],
])("%j is refused among Lethe's adventures", (text, cause) => {
  const root = copyOfProject(LETHE);
  writeFileSync(join(root, "packs/lethe/adventure/other.md"), text);
  expect(() => loadPacks(root)).toThrow(cause);
});
