import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { buildPacks } from "../../tools/packs/build.ts";
import { loadPacks } from "../../tools/packs/load.ts";
import { ROOT, readManifest, sourceFolder } from "../../tools/packs/project.ts";
import { readPack } from "../read-pack.ts";
import { LETHE, contentsOf, copyOfProject, edit, scratch } from "./project.ts";

test("every document comes back out of the compiled packs, and two builds are the same bytes", async () => {
  const [first, second] = [scratch(), scratch()];
  await buildPacks(first);
  await buildPacks(second);
  expect(contentsOf(first)).toEqual(contentsOf(second));

  const byId = (entries) => Object.fromEntries(entries.map((entry) => [entry._id, entry]));
  for (const { name, documents, folders } of loadPacks(ROOT).packs) {
    const compiled = await readPack(join(first, "packs", name));
    expect(compiled).toHaveLength(documents.length + folders.length);
    expect(byId(compiled)).toMatchObject(byId([...documents, ...folders]));
  }
});

test("the manual's example scene builds, with its secret and its reward", () => {
  const root = copyOfProject(/oubliettes-items/);
  const [[, example]] = readFileSync(join(ROOT, "docs/packs.md"), "utf8").matchAll(/```yaml\n(.*?)```/gs);
  writeFileSync(join(root, "packs/oubliettes/items/example.yml"), example);
  const { documents } = loadPacks(root).packs.find((pack) => pack.name === "oubliettes-items");
  expect(documents.find(({ name }) => name === "The salt stair").system).toMatchObject({
    notes: expect.stringMatching(/<strong>salt<\/strong>.*@UUID\[Compendium\./s),
    outcomes: { win: expect.stringMatching(/^<p>You reach.*<section class="secret" id="secret-\w+"><p>They/s) },
    reward: { name: "Falling well", kind: "ability", grantsDie: true },
  });
});

async function expectRefusal(root, ...parts) {
  const out = join(root, "out");
  const error = await buildPacks(out, root).catch((caught) => caught);
  for (const part of parts) expect(error?.message).toContain(part);
  expect(existsSync(out)).toBe(false);
}

const DELVER = "packs/oubliettes/delvers/tuppence.yml";
const TABLES = "packs/lethe/tables/creation.yml";
const SCENES = "packs/oubliettes/items/scenes.yml";
const SITUATIONS = "packs/lethe/items/situations.yml";
const RULES = "packs/lethe/rules/rules.yml";

/** The pack that holds this file, and the items and characters that it can name. */
function packsFor(file) {
  const own = readManifest(ROOT).packs.find(({ name }) => file.startsWith(`packs/${sourceFolder(name)}/`));
  const named = { "oubliettes-items": "delvers", "lethe-tables": "lethe-items" }[own?.name];
  return new RegExp(`^(${own?.name}|${named})$`);
}

test.each([
  [DELVER, "type: delver", "type: wizard", 'type: expected delver or survivor, found "wizard"'],
  [DELVER, "type: delver", "type: [delver", "not valid YAML"],
  [DELVER, "type: delver", "type: delver\ntype: delver", "Map keys must be unique"],
  [DELVER, "type: delver", "type: delver\n_id: short", "_id: expected an id of 16 letters or digits"],
  [DELVER, "type: delver", "type: delver\n_key: x", 'unknown field "_key"'],
  [DELVER, "notes:", "ntoes:", 'system: unknown field "ntoes"'],
  [DELVER, "kind: skill", "kind: knack", '"Climbing and squeezing through": system: kind: expected skill or'],
  [DELVER, "kind: skill", "grantsDie: yes", 'grantsDie: expected true or false, found "yes"'],
  [DELVER, "type: flaw", "type: trait", "a delver cannot hold the trait"],
  [DELVER, "img: tuppence", "img: tupence", 'img: "tupence" is neither'],
  [DELVER, "name: Tuppence", `name: ${"x".repeat(501)}`, "a name of 1 to 500 characters"],
  [DELVER, "name: Tuppence", "name: Doctor Quill", "packs/oubliettes/delvers/doctor-quill.yml"],
  [DELVER, "Leaving shiny things alone", "Climbing and squeezing through", "already taken"],
  [TABLES, "Bashir Noor", "Ada Winterbourne", '"Ada Winterbourne" has an id that is already taken'],
  [TABLES, "Bashir Noor", "12", "results: entry 2: expected a name"],
  [TABLES, "Bashir Noor", "{ name: Bashir, description: 3 }", '"Bashir": description: expected text, or one of'],
  [RULES, "rules.md", "rools.md", "rools.md: there is no such file"],
  [RULES, "The Waters of Lethe", "Lethe", 'there is no heading "Lethe"'],
  [
    SITUATIONS,
    "You are herded into a dead end.",
    "The slowest is overtaken.",
    'threats: "The slowest is overtaken." has an id',
  ],
  [SITUATIONS, "inPart:", "inpart:", 'unknown field "inpart" (known: name, inPart)'],
  [SCENES, "markdown:", "markup:", "expected text, or one of markdown and html"],
  [SITUATIONS, "notes: The junction", "notes:\n      html: 3 #", "system: notes: html: expected text, found 3"],
  [
    SITUATIONS,
    "notes: The junction",
    "notes:\n      markdown: See [Albie]",
    '"The lamps go out": system: notes: the link [Albie]',
  ],
  [SCENES, "reward: Falling well", "reward: { name: Hat, kind: hat }", "reward: kind: expected skill or"],
  [SCENES, "reward: Falling well", "reward: Tuppence", 'reward: "Tuppence" is not a bonus'],
  [SCENES, "bigWin:", "bigwin:", 'outcomes: unknown field "bigwin"'],
  ["packs/lethe/tables/ideas.yml", "link: Wet paint", "link: Dry paint", 'the link to "Dry paint" leads nowhere'],
  ["packs/icons.yml", "delver: hood", "delver: no-such-drawing", 'no drawing called "no-such-drawing"'],
  ["packs/icons.yml", "delver: hood", "delver: watermelon", '"watermelon" has no credit'],
  ["packs/icons.yml", "delver: hood", "wren: hood", "listed twice"],
  ["packs/icons.yml", "ember:", "mauve:", "unknown tint"],
])("fault %# in %s is named", async (file, from, to, cause) => {
  const root = copyOfProject(packsFor(file));
  edit(join(root, file), from, to);
  await expectRefusal(root, file, cause);
});

test.each([
  ["[The first shore]", "the link [The first shore] leads nowhere"],
  ["@UUID[Item.abc]", 'the link to "Item.abc" leads nowhere'],
  ["[the rules](rules.md)", 'the link to "rules.md" would lead nowhere'],
])("the broken link %s is named with its page", async (link, cause) => {
  const root = copyOfProject(/lethe-rules/);
  edit(join(root, "docs/rules.md"), "Roll one die for each of your traits that helps.", link);
  await expectRefusal(root, "docs/rules.md", 'page "The Shadows and the survivors"', cause);
});

test("a link that could mean two documents is refused", async () => {
  const root = copyOfProject(LETHE);
  writeFileSync(join(root, "packs/lethe/items/twin.yml"), "{ name: What goes with it, type: threat }");
  await expectRefusal(root, "Line", '"[What goes with it]" is a link that leads to no one document');
  edit(join(root, "packs/lethe/adventure/the-last-ferry.md"), "[What goes with it]", "the table");
  edit(join(root, "docs/rules.md"), "Roll one die for each of your traits that helps.", "[What goes with it]");
  await expectRefusal(root, 'the link to "What goes with it" could mean 2 documents');
});

test.each([
  ["packs/lethe/survivor/stray.yml", "belongs to no pack"],
  ["packs/lethe/survivors/export.json", "use npm run packs:add"],
  ["packs/lethe/adventure/empty.md", "the file is empty"],
  ["packs/lethe/adventure/adventure.yml", "an adventure is one Markdown file"],
  ["packs/lethe/survivors/empty.yml", "expected an object"],
])("%s is not skipped in silence", async (file, cause) => {
  const root = copyOfProject(LETHE);
  mkdirSync(dirname(join(root, file)), { recursive: true });
  writeFileSync(join(root, file), "");
  await expectRefusal(root, file, cause);
});
