import { beforeEach, describe, expect, test, vi } from "vitest";

let errors, finished, migrateSource, renameFields, migrateWorld;

/** Stands for an actor or item. `update` does what the test gives it, or else saves. */
function documentWith(name, system, update?) {
  const document = { name, system, items: [], writes: 0 };
  const save = async (changes) => Object.assign(document, changes, { writes: document.writes + 1 });
  return Object.assign(document, { update: update ?? save });
}

beforeEach(async () => {
  [errors, finished] = [[], []];
  vi.stubGlobal("foundry", {
    abstract: { TypeDataModel: Object },
    utils: { deepClone: structuredClone, escapeHTML: String },
  });
  vi.stubGlobal("ui", { notifications: { error: (text) => errors.push(text) } });
  vi.stubGlobal("game", {
    ready: true,
    user: { isGM: true, isActiveGM: true },
    i18n: { format: (key, data) => [key, ...Object.values(data)].join(" ") },
    settings: { get: () => finished, set: async (_system, _key, value) => (finished = value) },
    actors: { contents: [] },
    items: [],
  });
  vi.resetModules();
  ({ migrateSource, renameFields } = await import("../../src/foundry/migrations/migrate-source.ts"));
  ({ migrateWorld } = await import("../../src/foundry/migrations/migrate-world.ts"));
});

const BROKEN = {
  isNeeded: () => true,
  migrate(source) {
    delete source.kept;
    throw new Error("Broken");
  },
};

describe("a model's migrations", () => {
  test("run in order and in place, and a second run changes nothing", () => {
    const steps = [renameFields({ first: "second" }), renameFields({ second: "third" })];
    const source = { first: 1, kept: 2 };
    for (const _ of [1, 2]) {
      expect(migrateSource(source, steps)).toBe(source);
      expect(source).toEqual({ third: 1, kept: 2 });
    }
  });

  test("add nothing to a fragment, and prefer a field that was written under its new name", () => {
    const steps = [renameFields({ old: "new" })];
    expect(migrateSource({ other: 1 }, steps)).toStrictEqual({ other: 1 });
    expect(migrateSource({ old: 1, new: 0 }, steps)).toStrictEqual({ new: 0 });
  });

  test("leave the source as it was if one fails, and tell the GM once", () => {
    const steps = [renameFields({ old: "new" }), BROKEN];
    for (const _ of [1, 2]) expect(migrateSource({ old: 1, kept: 2 }, steps)).toEqual({ old: 1, kept: 2 });
    expect(errors).toEqual(["OL.Migration.unreadable Error: Broken"]);
  });
});

describe("a world's migrations", () => {
  const MARK = { id: "mark", migrate: ({ system }) => (system.marked ? null : { ...system, marked: true }) };
  const LATER = { id: "later", migrate: ({ system }) => ({ ...system, later: true }) };

  test("reach actors, their items and the world's items, and run once", async () => {
    const documents = ["Actor", "Owned", "Loose"].map((name) => documentWith(name, {}));
    game.actors.contents.push(Object.assign(documents[0], { items: [documents[1]] }));
    game.items.push(documents[2]);
    for (const _ of [1, 2]) await migrateWorld([MARK, LATER]);
    for (const document of documents)
      expect(document).toMatchObject({ system: { marked: true, later: true }, writes: 2 });
    expect(finished).toEqual(["mark", "later"]);
  });

  test.each([
    ["vetoed", async () => undefined, "OL.Refusal.notSaved"],
    ["refused", () => Promise.reject(new Error("No")), "OL.Refusal.writeFailed No"],
  ])("name a document whose write is %s, go on with the others, and finish next time", async (_how, update, cause) => {
    const [stuck, other] = [documentWith("Stuck", {}, update), documentWith("Other", {})];
    game.items.push(stuck, other);
    await migrateWorld([MARK, LATER]);
    expect([stuck.system, other.system, finished]).toEqual([{}, { marked: true }, []]);
    expect(errors).toEqual([`OL.Migration.failed Stuck ${cause}`]);

    game.items[0] = documentWith("Stuck", {});
    await migrateWorld([MARK]);
    expect([game.items[0].system, other.writes, finished]).toEqual([{ marked: true }, 1, ["mark"]]);
  });

  test("write nothing for any user but the active GM", async () => {
    game.items.push(documentWith("Item", {}));
    game.user.isActiveGM = false;
    await migrateWorld([MARK]);
    expect([game.items[0].writes, finished]).toEqual([0, []]);
  });

  test("write nothing if some data could not be read while loading, and tell the GM then", async () => {
    game.items.push(documentWith("Item", {}));
    game.ready = false;
    migrateSource({}, [BROKEN]);
    expect(errors).toEqual([]);
    game.ready = true;
    await migrateWorld([MARK]);
    expect([game.items[0].writes, errors.length]).toEqual([0, 1]);
  });
});
