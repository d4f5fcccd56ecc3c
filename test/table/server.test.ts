import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runTable } from "../../tools/table/command.ts";
import { ANN, BO, GM, makeFolders, sit, start, statusOf } from "./support.ts";

describe("the door", () => {
  test("refuses another origin or host name, for pages and sockets", async () => {
    const table = await start(await makeFolders());
    expect(await statusOf(table, "/join")).toBe(200);
    expect(await statusOf(table, "/join", { origin: "http://elsewhere.invalid" })).toBe(403);
    expect(await statusOf(table, "/join", { host: "elsewhere.invalid" })).toBe(403);
    await expect(sit(table, GM, { origin: "http://elsewhere.invalid" })).rejects.toThrow("403");
    await expect(sit(table, "nobody")).rejects.toThrow("403");
    expect((await sit(table, GM, { origin: table.url })).world.generation).toBe(14);
  });

  test("serves nothing outside the system's folder, or outside the prefix", async () => {
    const folders = await makeFolders();
    writeFileSync(join(folders.root, "outside.json"), "{}");
    symlinkSync(folders.root, join(folders.system, "link"), "junction");
    const table = await start(folders, { prefix: "vtt" });
    expect(await statusOf(table, "/vtt/systems/toy/system.json")).toBe(200);
    expect(await statusOf(table, "/systems/toy/system.json")).toBe(404);
    for (const path of ["../outside.json", "%2e%2e%2foutside.json", "link/outside.json", "System.json", "%", "%00"]) {
      expect(await statusOf(table, `/vtt/systems/toy/${path}`), path).toBe(404);
    }
    expect(await statusOf(table, "/vtt/../outside.json")).toBe(404);
  });

  test.each([
    ["--foundry 12", "--foundry must be 13 or 14"],
    ["--port 70000", "--port must be a whole number"],
    ["--lag soon", "--lag must be a whole number"],
    ["--colour", "--colour"],
  ])("%s is refused by name", async (line, message) => {
    await expect(runTable(["--port=0", "--no-open", ...line.split(" ")], await makeFolders())).rejects.toThrow(message);
  });
});

describe("writes", () => {
  test("a player changes only what they own, and a refused batch changes nothing", async () => {
    const table = await start(await makeFolders());
    const ann = await sit(table, ANN);
    const [ash, birch] = ann.world.documents.Actor;
    expect([ash.ownership[ANN], birch.ownership[BO], ash.items[0].name]).toEqual([3, 3, "Rope"]);

    const refused = [
      await ann.write(
        "update",
        "Actor",
        [ash, birch].map(({ _id }) => ({ _id, name: "Mine" })),
      ),
      await ann.write("update", "Actor", { _id: ash._id, ownership: { default: 3 } }),
      await ann.write("delete", "Actor", { _id: ash._id }),
      await ann.write("create", "Actor", { name: "New", type: "hero" }),
      await ann.write("create", "Item", { type: "gear" }, { parent: { kind: "Actor", id: birch._id } }),
      await ann.write("create", "ChatMessage", { type: "base", author: BO }),
      await ann.write("update", "User", { _id: ANN, role: 4 }),
      await ann.ask({ action: "setting", key: "toy.size", value: 1, personal: false }),
    ];
    for (const { reason } of refused) expect(reason).toContain("lacks permission");
    expect((await sit(table, GM)).world.documents).toEqual(ann.world.documents);
    expect((await ann.write("update", "Actor", { _id: ash._id, name: "Mine" })).notice).toBe("changed");
  });

  test("not even a GM can repeat an embedded id, invent a type or write to a system's pack", async () => {
    const gm = await sit(await start(await makeFolders()), GM);
    const within = { parent: { kind: "Actor", id: gm.world.documents.Actor[0]._id }, options: { keepId: true } };
    expect((await gm.write("create", "Item", { _id: "r", type: "gear" }, within)).reason).toContain("already exists");
    expect((await gm.write("create", "Actor", { type: "ghost" })).reason).toContain('"ghost" is not a type');
    expect((await gm.write("delete", "Actor", { _id: "a" }, { pack: "toy.heroes" })).reason).toContain("locked");
  });

  test("under jitter, every tab gets a tab's writes in the order they were sent", async () => {
    const table = await start(await makeFolders(), { lag: 5, jitter: 60 });
    const [ann, bo] = [await sit(table, ANN), await sit(table, BO)];
    const lines = Array.from({ length: 20 }, (_, index) => String(index));
    await Promise.all(lines.map((content) => ann.write("create", "ChatMessage", { type: "base", content })));
    await bo.ask({ action: "readPack", pack: "toy.heroes", query: {} });
    expect(bo.notices.flatMap(({ change }) => change?.data[0].content ?? [])).toEqual(lines);
  });
});

describe("the world file", () => {
  test("holds every change after a restart, those made after a save too", async () => {
    const folders = await makeFolders();
    const first = await start(folders);
    const gm = await sit(first, GM);
    const { _id } = gm.world.documents.Actor[0];
    await gm.write("update", "Actor", { _id, system: { kept: 1, gone: 2, list: [1, 2] } });
    await expect.poll(() => existsSync(join(folders.data, "world.json")), { timeout: 10_000 }).toBe(true);
    await gm.write("update", "Actor", { _id, system: { "-=gone": null, list: [3] } });
    await gm.write("delete", "Item", { _id: "r" }, { parent: { kind: "Actor", id: _id } });
    await gm.ask({ action: "setting", key: "toy.size", value: 9, personal: false });
    await first.close();
    expect(readdirSync(folders.data)).toEqual(["world.json"]);

    const { world } = await sit(await start(folders), GM);
    const [{ system, items }] = world.documents.Actor;
    expect([system, items, world.settings]).toEqual([{ kept: 1, list: [3] }, [], { "toy.size": 9 }]);
  });

  const [users, a] = [[{ _id: GM, name: "Gamemaster", role: 4 }], { _id: "a" }];
  const pack = (documents, type = "Actor") => ({ name: "mine", label: "Mine", type, documents });
  const withUsers = (rest) => JSON.stringify({ users, ...rest });

  test.each([
    ["Cannot read", '{"users": ['],
    ["it holds no JSON object", "[]"],
    ["it lists no users", "{}"],
    ["users[0] has no _id", withUsers({ users: [{ name: "Gamemaster" }] })],
    ["actors[1] has no _id", withUsers({ actors: [a, { name: "Ash" }] })],
    ["items[0] has no _id", withUsers({ items: [{ _id: 7 }] })],
    ['messages[2] has the same _id as messages[0], "a"', withUsers({ messages: [a, { _id: "b" }, a] })],
    ["actors is not a list", withUsers({ actors: { a } })],
    ["folders is not a list", withUsers({ folders: null })],
    ["macros[0] is not an object", withUsers({ macros: ["a"] })],
    ["actors[0].items[0] has no _id", withUsers({ actors: [{ ...a, items: [{}] }] })],
    ["journal[0].pages is not a list", withUsers({ journal: [{ ...a, pages: "a" }] })],
    ["tables[0].results[1] has the same _id", withUsers({ tables: [{ ...a, results: [a, a] }] })],
    ["settings is not an object", withUsers({ settings: [] })],
    ['it has the key "actor"', withUsers({ actor: [a] })],
    ["packs is not a list", withUsers({ packs: {} })],
    ["packs[0] has no name", withUsers({ packs: [{ type: "Actor" }] })],
    ["packs[0] has no type", withUsers({ packs: [{ name: "mine" }] })],
    ["packs[1] has the same name", withUsers({ packs: [pack([]), pack([])] })],
    ['packs[0] has the key "docs"', withUsers({ packs: [{ ...pack([]), docs: [a] }] })],
    ["packs[0].documents is not a list", withUsers({ packs: [pack({ a })] })],
    ["packs[0].documents[0].items[0] is not an object", withUsers({ packs: [pack([{ ...a, items: [null] }])] })],
    ["packs[0].documents[0].actors[0] has no _id", withUsers({ packs: [pack([{ ...a, actors: [{}] }], "Adventure")] })],
  ])("stops the table, and is left as it is: %s", async (cause, text) => {
    const folders = await makeFolders();
    const file = join(folders.data, "world.json");
    mkdirSync(folders.data);
    writeFileSync(file, text);
    const message = await start(folders).catch((error) => error.message);
    expect(message).toContain(cause);
    expect(message).toContain(file);
    expect([readdirSync(folders.data), readFileSync(file, "utf8")]).toEqual([["world.json"], text]);
  });

  test("may use one _id in different lists, and keeps every document", async () => {
    const folders = await makeFolders();
    const file = join(folders.data, "world.json");
    const actors = [a, { _id: "b" }].map((actor) => ({ ...actor, items: [a] }));
    const world = { users, actors, items: [a], packs: [pack(actors)] };
    mkdirSync(folders.data);
    writeFileSync(file, JSON.stringify(world));
    await (await start(folders)).close();
    expect(JSON.parse(readFileSync(file, "utf8"))).toMatchObject({ ...world, macros: [] });
  });

  test("is never given what would stop the next table", async () => {
    const folders = await makeFolders();
    const first = await start(folders);
    const gm = await sit(first, GM);
    const { _id } = gm.world.documents.Actor[0];
    const refused = [
      await gm.write("create", "Actor", { type: "hero", items: [a, a] }),
      await gm.write("create", "Actor", { type: "hero", _id: 7 }, { options: { keepId: true } }),
      await gm.write("update", "Actor", { _id, "==items": [{}] }),
      await gm.ask({ action: "createPack", metadata: { name: "", label: "", type: "Actor" } }),
    ];
    expect(refused.map(({ reason }) => reason)).toEqual([
      'Actor.items[1] has the same _id as Actor.items[0], "a".',
      "Actor has no _id.",
      "Actor.items[0] has no _id.",
      "A compendium needs a name and a type.",
    ]);
    await first.close();
    expect((await sit(await start(folders), GM)).world.documents).toEqual(gm.world.documents);
  });

  test("needs a folder, and says which option names it", async () => {
    const folders = await makeFolders();
    writeFileSync(folders.data, "mine");
    await expect(start(folders)).rejects.toThrow(/Cannot keep a world in .*\nChoose another folder with --data/);
  });

  test("belongs to one table, while a system serves many and is never written to", async () => {
    const folders = await makeFolders();
    const before = readdirSync(join(folders.system, "heroes"));
    await start(folders);
    await expect(start(folders)).rejects.toThrow("Another table is using");
    const { world } = await sit(await start(folders, { data: join(folders.root, "other"), empty: true }), GM);
    expect([world.documents.Actor, world.packs[0].index.length]).toEqual([[], 2]);
    expect(readdirSync(join(folders.system, "heroes"))).toEqual(before);
  });
});
