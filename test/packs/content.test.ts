import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { countDescription } from "../../src/oubliettes/rules/description.ts";
import english from "../../lang/en.json" with { type: "json" };
import { loadPacks } from "../../tools/packs/load.ts";
import { ROOT } from "../../tools/packs/project.ts";
import { CHARACTER_FIELDS, ITEM_FIELDS } from "../../tools/packs/sources.ts";

const { packs, icons } = loadPacks(ROOT);
const documents = (name) => packs.find((pack) => pack.name === name).documents;
const kinds = (actor) => actor.items.map((item) => item.system.kind ?? item.type);
const lines = (pack, id) =>
  documents(pack)
    .find((table) => table._id === id)
    .results.map((result) => result.name);
const html = (journal) => journal.pages.map((page) => page.text.content).join("");
const { documentTypes } = JSON.parse(readFileSync(join(ROOT, "system.json"), "utf8"));

test("the source checks know every type in the manifest", () => {
  // The others come only from stories, which are text.
  expect([...Object.keys(CHARACTER_FIELDS), "campaign", "journey", "npc"].sort()).toEqual(
    Object.keys(documentTypes.Actor).sort(),
  );
  expect(Object.keys(ITEM_FIELDS).sort()).toEqual(Object.keys(documentTypes.Item).sort());
});

// Characters added from play may be wounded or unfinished, so these count the ones that are ready to hand out.
describe("sample characters", () => {
  const ready = (pack, expected) =>
    documents(pack).filter((actor) => kinds(actor).join() === expected && actor.prototypeToken.actorLink);

  test("at least 8 delvers are within the rules, each with a portrait of their own", () => {
    const delvers = ready("delvers", "skill,flaw,possession,goal").filter(
      (actor) => countDescription(actor.system.description ?? "").fits,
    );
    expect(new Set(delvers.map((actor) => actor.img)).size).toBeGreaterThanOrEqual(8);
  });

  test("at least 8 survivors are within the rules, each with a portrait of their own", () => {
    const survivors = ready("survivors", "noun,adjective,verb");
    expect(new Set(survivors.map((actor) => actor.img)).size).toBeGreaterThanOrEqual(8);
  });
});

describe("tables", () => {
  test.each([
    ["oubliettes-tables", "delverName000000"],
    ["oubliettes-tables", "delverAbout00000"],
    ["oubliettes-tables", "delverGoodAt0000"],
    ["oubliettes-tables", "delverBadAt00000"],
    ["oubliettes-tables", "delverThing00000"],
    ["oubliettes-tables", "delverGoal000000"],
    ["oubliettes-tables", "delverScar000000"],
    ["oubliettes-tables", "sceneIdea0000000"],
    ["oubliettes-tables", "rewardIdea000000"],
    ["oubliettes-tables", "personIdea000000"],
    ["oubliettes-tables", "personWant000000"],
    ["lethe-tables", "situationIdea000"],
    ["lethe-tables", "threatIdea000000"],
    ["lethe-tables", "personIdea000000"],
    ["lethe-tables", "personWant000000"],
    ["lethe-tables", "survivorName0000"],
    ["lethe-tables", "survivorAbout000"],
    ["lethe-tables", "survivorNoun0000"],
    ["lethe-tables", "survivorAdjectiv"],
    ["lethe-tables", "survivorVerb0000"],
  ])("%s has %s, which the sheets read", (pack, id) => {
    expect(lines(pack, id).length).toBeGreaterThanOrEqual(20);
  });

  test.each([
    ["oubliettes", "sceneIdea0000000", "scene"],
    ["oubliettes", "rewardIdea000000", "bonus"],
    ["lethe", "situationIdea000", "situation"],
    ["lethe", "threatIdea000000", "threat"],
  ])("%s's %s leads to every %s in the compendium, and to nothing else", (game, id, type) => {
    const { results } = documents(`${game}-tables`).find(({ _id }) => _id === id);
    const items = documents(`${game}-items`).filter((item) => item.type === type);
    expect(results.map((result) => [result.type, result.documentUuid])).toEqual(
      items.map(({ _id }) => ["document", `Compendium.oubliettes-lethe.${game}-items.Item.${_id}`]),
    );
  });

  test("every rolled description obeys the word rule", () => {
    expect(lines("oubliettes-tables", "delverAbout00000").filter((line) => !countDescription(line).fits)).toEqual([]);
  });

  test("every face of a table's die gives exactly one result", () => {
    for (const table of [...documents("oubliettes-tables"), ...documents("lethe-tables")]) {
      const faces = Array.from({ length: Number(table.formula.replace("1d", "")) }, (_, index) => index + 1);
      expect(table.results.map((result) => result.range)).toEqual(faces.map((face) => [face, face]));
    }
  });
});

test.each([
  ["oubliettes-rules", "owenkcstephens.com", "Oblivion"],
  ["lethe-rules", "therpgpipeline.blogspot.com", "delver"],
])("%s is one journal, credited, with our rulings and settings marked", (pack, source, otherGame) => {
  expect(documents(pack)).toHaveLength(1);
  const text = html(documents(pack)[0]);
  expect(text).toContain(`href="https://${source}/`);
  expect(text).toContain("<h2>Our rulings</h2>");
  expect(text).toContain("<strong>(S)</strong>");
  expect(text).toContain("<table>");
  expect(text.toLowerCase()).not.toContain(otherGame.toLowerCase());
});

describe("adventures", () => {
  const ours = (pack) => documents(pack).find(({ name }) => ["The Thirteenth Stroke", "The Last Ferry"].includes(name));

  test("each asks for Foundry's current importer, by the name that its types give it", () => {
    const sheets =
      "node_modules/@league-of-foundry-developers/foundry-vtt-types/src/foundry/client/applications/sheets";
    const [, name] = /^export default (\w+);/m.exec(
      readFileSync(join(ROOT, sheets, "adventure-importer.d.mts"), "utf8"),
    );
    const adventures = packs.filter(({ type }) => type === "Adventure").flatMap((pack) => pack.documents);
    const flags = { core: { sheetClass: `core.${name}` } };
    expect(adventures.length).toBeGreaterThan(1);
    for (const adventure of adventures) expect(adventure.flags).toEqual(flags);
  });

  test.each(["oubliettes-adventure", "lethe-adventure"])("%s opens on a guide that links all it holds", (pack) => {
    const { journal, items, actors, folders } = ours(pack);
    expect(journal[0].pages[0].name).toBe("Start here");
    const guide = html(journal[0]);
    expect(guide).not.toContain("<span>[</span>");
    expect(["campaign", "journey"]).toContain(actors[0].type);
    expect(actors[0].ownership).toEqual({ default: 2 });
    for (const actor of actors) {
      expect(guide).toContain(`@UUID[Actor.${actor._id}]`);
      for (const scene of actor.items) expect(guide).toContain(`@UUID[Actor.${actor._id}.Item.${scene._id}]`);
    }
    for (const [type, held] of Object.entries({ JournalEntry: journal, Item: items, Actor: actors })) {
      for (const { folder } of held) expect(folders.find(({ _id }) => _id === folder).type).toBe(type);
    }
  });

  const { actors } = ours("oubliettes-adventure");
  const scenes = actors[0].items.toSorted((a, b) => a.sort - b.sort).map((scene) => scene.system);

  test("the campaign has 9 to 14 scenes", () => {
    expect(scenes.length).toBeGreaterThanOrEqual(9);
    expect(scenes.length).toBeLessThanOrEqual(14);
  });

  test("no three scenes in a row lack an opening for a goal", () => {
    expect(scenes.map((scene) => (scene.opening ? "o" : "-")).join("")).not.toContain("---");
  });

  test("every dangerous scene tells all four outcomes and has a reward", () => {
    const loose = documents("oubliettes-items").map((item) => item.system);
    const dangerous = [...scenes, ...loose].filter((scene) => scene.dangerous);
    expect(dangerous.length).toBeGreaterThan(20);
    for (const { outcomes, reward } of dangerous) {
      expect(Object.keys(outcomes).filter((key) => outcomes[key])).toEqual(["failure", "draw", "win", "bigWin"]);
      expect(reward.description).toBeTruthy();
    }
  });

  test("every ready threat says how it lands in part", () => {
    const items = [...ours("lethe-adventure").actors[0].items, ...documents("lethe-items")];
    const threats = items.flatMap(({ type, system }) =>
      type === "threat" ? [system] : Object.values(system.threats ?? {}),
    );
    expect(threats.length).toBeGreaterThan(100);
    expect(threats.filter(({ inPart }) => !inPart)).toEqual([]);
  });

  test.each(["oubliettes-adventure", "lethe-adventure"])("%s lists its people, and hides their sheets", (pack) => {
    const [story, ...people] = ours(pack).actors;
    expect(Object.keys(story.system.people)).toEqual(people.map(({ _id }) => _id));
    expect(new Set(people.map(({ img }) => img)).size).toBe(people.length);
    for (const person of people) expect(person).toMatchObject({ type: "npc", ownership: { default: 0 } });
  });

  test("The Last Ferry opens with its content note, and what Nell knows is not in her public line", () => {
    const {
      description,
      actors: [journey, nell],
    } = ours("lethe-adventure");
    expect(journey.system.contentNote).toMatch(/^This story is about losing your memory/);
    expect(description).toContain(`<p>Content: ${journey.system.contentNote}</p><p>Eleven days ago`);
    expect(nell.system.description).not.toContain("boat");
    expect(nell.system.notes).toMatch(/<blockquote>.*You got to the boat/s);
  });

  test("each situation after the bridge that speaks of the Book can do without it", () => {
    const { items } = ours("lethe-adventure").actors[0];
    const later = items.slice(items.findIndex(({ name }) => name === "The toll bridge") + 1);
    const speaking = later.filter((situation) => JSON.stringify(situation).includes("the Book"));
    expect(speaking.map(({ name }) => name)).toEqual(["The lighthouse", "The far shore"]);
    for (const {
      system: { notes, ...shown },
    } of speaking) {
      expect(notes).toMatch(/If (it|the Book) is gone/);
      expect(JSON.stringify(shown)).not.toContain("Book");
    }
  });
});

test("there is an icon for every type, kind and motif, and no other goes unused", () => {
  const defaults = [...Object.keys({ ...documentTypes.Actor, ...documentTypes.Item }), "motif-oubliettes"];
  // The hotbar gives a trait the icon of its kind, or one of eight spare ones.
  defaults.push(...Object.keys(english.OL.Kind), ...Array.from({ length: 8 }, (_, index) => `spare-${index + 1}`));
  const used = [...JSON.stringify(packs).matchAll(/oubliettes-lethe\/icons\/([\w-]+)\.svg/g)].map(([, name]) => name);
  const rolled = [...icons.keys()].filter((name) => /^(delver|survivor)-\d+$/.test(name));
  expect(new Set(icons.keys())).toEqual(new Set([...defaults, ...used, ...rolled]));
  for (const svg of icons.values()) expect(svg).toMatch(/^<svg [^>]*width="512" height="512".*<desc>".+" by \w/);
});
