// Stories that are written as text, and the YAML sources that came before them.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { drawIcons } from "../../tools/packs/icons.ts";
import { loadPacks, readLibrary } from "../../tools/packs/load.ts";
import { ROOT } from "../../tools/packs/project.ts";
import { parseText } from "../../tools/packs/text.ts";
import released from "./fixtures/adventures-0.1.0.json" with { type: "json" };
import { copyOfProject, edit, withYamlAdventure } from "./project.ts";

const STROKE = "packs/oubliettes/adventure/the-thirteenth-stroke.md";
const FERRY = "packs/lethe/adventure/the-last-ferry.md";

const built = (root, name) =>
  loadPacks(root)
    .packs.flatMap(({ documents }) => documents)
    .find((document) => document.name === name);

const ids = (document) => [
  `${document._id} ${document.name}`,
  ...["folders", "actors", "items", "journal", "pages"].flatMap((key) => (document[key] ?? []).flatMap(ids)),
];

test("every word of our adventures, and of the examples in the manual, is understood", () => {
  const library = readLibrary({ root: ROOT, version: "", icons: drawIcons(ROOT) });
  const read = (file) => readFileSync(join(ROOT, file), "utf8");
  const examples = [...(read("docs/rules.md") + read("docs/sharing.md")).matchAll(/```text\n(.*?)```/gs)];
  const texts = [read(STROKE), read(FERRY), ...examples.map(([, example]) => example)];
  const results = texts.map((text) => parseText(text, library));
  expect(results.flatMap(({ remarks }) => remarks)).toEqual([]);
  expect(results.map(({ story, characters }) => story?.items.length ?? characters.length)).toEqual([14, 7, 2, 1, 2]);
});

test("each rules journal ends with one page on writing your own, which holds its example whole", () => {
  for (const [name, story] of [
    ["Ouroboros & Oubliettes", "campaign"],
    ["The Waters of Lethe", "journey"],
  ]) {
    const page = built(ROOT, name).pages.at(-1);
    expect(page.name).toBe(`Writing your own ${story}`);
    expect(page.text.content).toMatch(/<table>.*<pre><code[^>]*># The .*\n## The .*<\/pre>$/s);
  }
});

test("the campaign and its scenes have the ids that 0.1.0 gave them", () => {
  const now = ids(built(ROOT, "The Thirteenth Stroke"));
  expect(now).toEqual(expect.arrayContaining(["1771a824c43d0f45 The Thirteenth Stroke", ...ids(released.actors[0])]));
});

test("an adventure in YAML still builds, and has the same ids as its text", () => {
  const inYaml = built(withYamlAdventure(copyOfProject()), "The Last Ferry");
  expect(inYaml.caption).toBe("<p>A Waters of Lethe one-shot in six situations.</p>");
  expect([ids(inYaml)[0], ids(inYaml).length]).toEqual(["d4df120cb4e9c1bc The Last Ferry", 20]);
  expect(ids(inYaml)).toEqual(ids(built(ROOT, "The Last Ferry")));
});

test("an adventure written to 0.1.0's manual builds beside a story, and each can link to the other", () => {
  const root = copyOfProject();
  const folder = "packs/oubliettes/adventure";
  writeFileSync(join(root, folder, "pages.md"), "# Old guide\n\n## Begin\n\n@Link[Gate] after @Link[The Last Ferry].");
  const scene = { name: "Gate", type: "scene", system: { description: "A <gate>", notes: "*Shut*", dangerous: true } };
  const source = {
    name: "Old",
    img: "bell",
    caption: "Short",
    description: "An **old** one",
    journal: [{ name: "Old guide", pagesFrom: `${folder}/pages.md` }],
    actors: [{ name: "Old campaign", type: "campaign", items: [scene] }],
    items: [{ name: "A key", type: "bonus", folder: "Rewards", system: { kind: "possession" } }],
  };
  writeFileSync(join(root, folder, "old.yml"), JSON.stringify(source));
  edit(join(root, STROKE), "[Delver: scar]", "[Old]");
  const { _id, journal, actors, items } = built(root, "Old");
  expect(journal[0].pages[0].text.content).toMatch(/@UUID\[Actor\..*\{Gate\} after @UUID\[Compendium.*lethe-adventure/);
  expect(actors[0].items[0].system).toMatchObject({ description: "<p>A &lt;gate&gt;</p>", notes: "<p>*Shut*</p>" });
  expect(items).toHaveLength(1);
  expect(JSON.stringify(built(root, "The Thirteenth Stroke"))).toContain(`.Adventure.${_id}]{Old}`);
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
  ["## The toll bridge", "# The toll bridge", "the title was already given on line 1"],
])("a story with %j written as %j is refused, with its line", (from, to, cause) => {
  const root = copyOfProject();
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
  const root = copyOfProject();
  writeFileSync(join(root, "packs/lethe/adventure/other.md"), text);
  expect(() => loadPacks(root)).toThrow(cause);
});
