import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { textToHtml } from "../../src/rules/plain-html.ts";
import { buildPacks } from "../../tools/packs/build.ts";
import { addFiles } from "../../tools/packs/additions.ts";
import { readContext } from "../../tools/packs/documents.ts";
import { loadPacks } from "../../tools/packs/load.ts";
import { ROOT, readYaml } from "../../tools/packs/project.ts";
import { readPack } from "../read-pack.ts";
import { contentsOf, copyOfProject, edit, scratch } from "./project.ts";

// Written in the shape of Foundry's Export Data; they did not come from Foundry itself.
const fixture = (name) => JSON.parse(readFileSync(join(import.meta.dirname, "fixtures", `${name}.json`), "utf8"));
const context = readContext(ROOT);
const delver = fixture("delver");
const survivor = fixture("survivor");

function save(content) {
  const file = join(scratch(), "export.json");
  writeFileSync(file, typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return file;
}

const add = (into, contents, replace = false) =>
  addFiles(contents.map(save), { into, replace }, context).flatMap(({ additions }) => additions);

test("a wounded delver and a survivor with a forgotten trait come out of the compiled packs whole", async () => {
  const root = copyOfProject(/delvers|survivors/);
  add(join(root, "packs"), [delver, survivor]);
  await buildPacks(join(root, "out"), root);

  const portable = ({ name, type, img, system, flags, effects }) => ({ name, type, img, system, flags, effects });
  const items = (actor) => actor.items.map((item) => ({ ...portable(item), _id: item._id, sort: item.sort }));
  for (const [pack, original] of Object.entries({ delvers: delver, survivors: survivor })) {
    const packed = (await readPack(join(root, "out/packs", pack))).find(({ name }) => name === original.name);
    const { actions: _actions, volunteered: _volunteered, ...system } = original.system;
    const asHtml = { notes: textToHtml(system.notes), savedAsHtml: { notes: true } };
    expect(portable(packed)).toEqual(portable({ ...original, system: { ...system, ...asHtml } }));
    expect(items(packed)).toEqual(items(original));
    expect(packed.prototypeToken).toMatchObject(original.prototypeToken);
    expect(packed.folder).toBeNull();
    expect(JSON.stringify(packed)).not.toContain("gamemaster000000");
  }
});

test("any text survives, and no name leads outside the pack's folder", () => {
  const awkward = fc.constantFrom("../../x", "雨", "null", "1e3", " a: b #c\r\n", "<b>[[1d6]]", "- x", "a\n\n  b\n");
  const text = fc.oneof(awkward, fc.string({ unit: "binary" }));
  const name = text.filter((value) => value.trim());
  fc.assert(
    fc.property(name, text, (title, notes) => {
      const into = scratch();
      const [{ file }] = add(into, [{ ...delver, name: title, system: { notes } }]);
      expect(file.slice(into.length)).toMatch(/^.oubliettes.delvers.[a-z0-9-]+\.yml$/);
      expect(readYaml(file)).toMatchObject({ name: title, system: { notes } });
    }),
    { seed: 5, numRuns: 40 },
  );
});

test("a byte order mark and Windows line ends change nothing", () => {
  const into = scratch();
  const saved = `\uFEFF${JSON.stringify(delver, null, 2).replaceAll("\n", "\r\n")}`;
  expect(add(into, [delver, saved]).map(({ change }) => change)).toEqual(["added", "unchanged"]);
});

test("a picture from the old world gives way to the default, and Foundry's own is kept", () => {
  const img = "worlds/ours/maud.png";
  const items = [{ ...delver.items[0], img: "icons/svg/item-bag.svg" }];
  const [{ file, notices }] = add(scratch(), [{ ...delver, img, items, prototypeToken: { texture: { src: img } } }]);
  expect(notices).toEqual([`The picture "${img}" is not part of the system; a default stands in.`]);
  expect(readFileSync(file, "utf8")).not.toContain(img);
  expect(readYaml(file).items[0].img).toBe("icons/svg/item-bag.svg");
});

describe("what is private or belongs to the old world", () => {
  const PLAYER = "Player1000000000";
  const cost = { kind: "action", order: 2, time: 5, faces: [6, 4], pushed: true, placement: [1, null, 0], size: 8 };
  const words = { attempt: "Rob Nell", threats: ["She wakes", "She knows", "She tells"], inPart: ["She stirs"] };
  const withEntries = (ledger) => ({ ...survivor, system: { ledger } });
  const added = (character) => {
    const [{ file, notices }] = add(scratch(), [character]);
    return { text: readFileSync(file, "utf8"), system: readYaml(file).system, notices };
  };

  test("a private action keeps its cost and nothing else, whatever fields it has", () => {
    const open = { ...cost, ...words, audience: [] };
    const hidden = { ...open, audience: [PLAYER], addedLater: "A secret" };
    const { system, notices } = added(withEntries({ open, hidden }));
    expect(system.ledger).toEqual({ open, hidden: { ...cost, audience: ["ownPlayers"], threats: ["", "", ""] } });
    expect(notices).toEqual(["Private entries in the ledger: 1. Their words are left out."]);
  });

  test("a private action that was never confirmed is cancelled", () => {
    const { system } = added(withEntries({ hidden: { ...cost, ...words, order: 0, audience: [PLAYER] } }));
    expect(system.ledger.hidden).toMatchObject({ cancelled: true });
  });

  test("no user's id is left, even in a module's flags", () => {
    const flags = { module: { seenBy: [PLAYER, "all"], [PLAYER]: true, editor: "gamemaster000000" } };
    const { text } = added({ ...withEntries({ hidden: { ...cost, audience: [PLAYER] } }), flags });
    expect(text).not.toMatch(/Player1000000000|gamemaster000000/);
    expect(text).toContain("- all");
  });

  test("whom it was given to stays behind", () => {
    const flags = { "oubliettes-lethe": { madeFor: `1-${PLAYER}`, editedByPlayer: true } };
    expect(added({ ...survivor, flags }).text).not.toMatch(/madeFor|editedByPlayer/);
  });

  test("the ledger of a survivor who was imported over stays behind", () => {
    const replacedLedgers = [{ ledger: { hidden: { ...cost, ...words, audience: [PLAYER] } } }];
    expect(added({ ...survivor, system: { notes: "Kept", replacedLedgers } }).system).toEqual({ notes: "Kept" });
  });

  test("a delver's actions and volunteering stay behind", () => {
    const actions = { action0000000001: { run: "run", faces: [6], audience: [PLAYER] } };
    const { system } = added({
      ...delver,
      system: {
        notes: "Kept",
        actions,
        casualAttempts: { a: { attempt: "Hum" } },
        volunteered: { ending: "run-0", time: 5 },
      },
    });
    expect(system).toEqual({ notes: "Kept" });
  });
});

describe("notes", () => {
  function packed(system) {
    const root = copyOfProject(/delvers/);
    const [{ file, notices }] = add(join(root, "packs"), [{ ...delver, system }]);
    const { documents } = loadPacks(root).packs.find(({ name }) => name === "delvers");
    const { notes } = documents.find(({ name }) => name === delver.name).system;
    return { notes, notices, source: readFileSync(file, "utf8") };
  }

  test("those of 0.1.0 are plain text, even when they look like a secret", () => {
    expect(packed({ notes: '<section class="secret">*a*' }).notes).toBe(
      "<p>&lt;section class=&quot;secret&quot;&gt;*a*</p>",
    );
  });

  test.each([true, false])("those with savedAsHtml %s are HTML, and keep their links and rolls", (mark) => {
    const notes = '<p><b>*a*</b> [[1d6]] @UUID[Actor.elsewhere0000000]{Hob} <img src="maps/well.png"></p>';
    expect(packed({ notes, savedAsHtml: { notes: mark } })).toMatchObject({ notes, notices: [] });
  });

  test.each([
    '<section class="secret" id="secret-1"><p>Traitor</p></section>',
    "<SECTION id=a CLASS='odd secret'><section><p>Traitor</p></section>Traitor</SECTION>",
    '<section class="secret"><section class="secret revealed">Traitor</section></section>',
    '<section class="secret"><p>Traitor',
  ])("%s is not published", (secret) => {
    const open = '<p>Salt &amp; <em>rope</em></p><section class="secret revealed"><p>Told</p></section>';
    const { notes, notices, source } = packed({ notes: open + secret, savedAsHtml: { notes: true } });
    expect([notes, ...notices]).toEqual([open, "Secret sections in the notes: 1. They are left out."]);
    expect(source).not.toContain("Traitor");
  });
});

describe("namesakes", () => {
  const other = { ...delver, system: { notes: "Another Maud" } };

  test("a different character is not overwritten unasked", () => {
    const into = scratch();
    add(into, [delver]);
    const before = contentsOf(into);
    expect(add(into, [delver])[0].change).toBe("unchanged");
    expect(() => add(into, [other])).toThrow(/a different "Little Maud".*little-maud\.yml.*--replace/);
    expect(contentsOf(into)).toEqual(before);
  });

  test("--replace keeps the old id, so links still work", () => {
    const root = copyOfProject(/delvers/);
    const [{ file }] = add(join(root, "packs"), [delver]);
    edit(file, "type: delver", "type: delver\n_id: keepThisId000000");
    add(join(root, "packs"), [other], true);
    const mauds = loadPacks(root).packs.flatMap((pack) => pack.documents.filter(({ name }) => name === delver.name));
    expect(mauds).toMatchObject([{ _id: "keepThisId000000", system: { notes: "<p>Another Maud</p>" } }]);
  });

  test("--replace loses neither of two files given together, nor a file's other characters", () => {
    const into = scratch();
    expect(() => add(into, [delver, other], true)).toThrow("rename one of the two");
    expect(contentsOf(into)).toEqual({});
    const [{ file }] = add(into, [delver]);
    writeFileSync(file, JSON.stringify([readYaml(file), { name: "Hob", type: "delver" }]));
    expect(() => add(into, [other], true)).toThrow("holds several characters");
  });

  test("names that make the same file name get a file each", () => {
    const into = scratch();
    const named = (name) => ({ ...delver, name });
    add(into, ["Zoë", "Zoe"].map(named));
    add(into, [named("ZOE")]);
    expect(Object.keys(contentsOf(into))).toHaveLength(3);
  });
});

const withLedger = (entry) => ({ ...survivor, system: { ledger: { entry00000000001: entry } } });

test.each([
  ["the file is empty", ""],
  ["not valid JSON", JSON.stringify(delver).slice(0, 200)],
  ["not UTF-8", Buffer.from(JSON.stringify(delver), "latin1")],
  ["not UTF-8", Buffer.from(`\uFEFF${JSON.stringify(delver)}`, "utf16le")],
  ["the limit is 2 MB", JSON.stringify(delver).padEnd(2_000_001)],
  ["not one exported character", [delver]],
  ["it has no type", { name: "A journal", pages: [] }],
  ['its type is "campaign"; a story is added as text', { ...delver, type: "campaign" }],
  ['its type is "bonus"', delver.items[0]],
  ['from the system "dnd5e"', { ...delver, _stats: { systemId: "dnd5e" } }],
  ["name: expected a name", { ...delver, name: " " }],
  ["items are missing", { ...delver, items: undefined }],
  ["items: expected a list", { ...delver, items: null }],
  ["system: expected an object", { ...delver, system: undefined }],
  ["notes: expected text", { ...delver, system: { notes: 3 } }],
  ["a delver cannot hold the trait", { ...delver, items: survivor.items }],
  ["already taken", { ...delver, items: [delver.items[0], delver.items[0]] }],
  ["ledger: entry00000000001: expected an object", withLedger(4)],
  ['faces: entry 2: expected a whole number, found "six"', withLedger({ faces: [1, "six"] })],
])("a file is refused with: %s, and the good one beside it is not written", (cause, content) => {
  const into = scratch();
  const bad = save(content);
  const run = () => addFiles([save(survivor), bad], { into, replace: false }, context);
  expect(run).toThrow(`${bad}: `);
  expect(run).toThrow(cause);
  expect(contentsOf(into)).toEqual({});
});

test("the command reads paths from the user's folder, and fails without a stack", () => {
  const here = scratch();
  writeFileSync(join(here, "my delver.json"), JSON.stringify(delver));
  const run = (...args) =>
    spawnSync(process.execPath, ["--import", "tsx", "tools/packs/add.ts", "--into", "out", ...args], {
      cwd: ROOT,
      env: { ...process.env, INIT_CWD: here },
      encoding: "utf8",
    });

  const missing = run("my delver.json", "nobody.json");
  expect(missing.status).toBe(1);
  expect(missing.stderr).toBe(`${join(here, "nobody.json")}: there is no such file\nNothing was written.\n`);

  const added = run("my delver.json");
  expect(added.status).toBe(0);
  expect(added.stdout).toBe(`"Little Maud": added (${join("out/oubliettes/delvers/little-maud.yml")})\n`);
});
