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

  test("is left as it is when it cannot be read", async () => {
    const folders = await makeFolders();
    mkdirSync(folders.data);
    writeFileSync(join(folders.data, "world.json"), '{"users": [');
    await expect(start(folders)).rejects.toThrow(/Cannot read .*world\.json/);
    expect(readFileSync(join(folders.data, "world.json"), "utf8")).toBe('{"users": [');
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
