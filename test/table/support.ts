import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { startTable } from "../../tools/table/server.ts";

export const [GM, ANN, BO] = ["Gamemaster000000", "Player1000000000", "Player2000000000"];

/** A page, and a system with one pack of two heroes, in a folder that goes when the test ends. */
export async function makeFolders() {
  const root = mkdtempSync(join(tmpdir(), "table-test-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const [system, page, data] = ["system", "page", "data"].map((name) => join(root, name));
  for (const folder of [system, page]) mkdirSync(folder);
  writeFileSync(join(page, "index.html"), "the page");
  const packs = [{ name: "heroes", label: "Heroes", type: "Actor", path: "heroes" }];
  const documentTypes = { Actor: { hero: {} }, Item: { gear: {} } };
  const manifest = { id: "toy", title: "Toy", version: "1", documentTypes, packs };
  writeFileSync(join(system, "system.json"), JSON.stringify(manifest));
  const pack = new ClassicLevel<string, object>(join(system, "heroes"), { valueEncoding: "json" });
  await pack.put("!actors!a", { _id: "a", name: "Ash", type: "hero", items: ["r"] });
  await pack.put("!actors.items!a.r", { _id: "r", name: "Rope", type: "gear" });
  await pack.put("!actors!b", { _id: "b", name: "Birch", type: "hero", items: [] });
  await pack.close();
  return { root, system, page, data };
}

export async function start(folders, options = {}) {
  const table = await startTable({ port: 0, foundry: 14, lag: 0, empty: false, ...folders, ...options });
  onTestFinished(() => table.close());
  return table;
}

/** Sends the path as it is written, which `fetch` would tidy. */
export async function statusOf(table, path: string, headers = {}) {
  const [response] = await once(get(table.url, { path, headers }), "response");
  response.resume();
  return response.statusCode;
}

/** A tab, without the page. */
export async function sit(table, user: string, options = {}) {
  const socket = new WebSocket(`${table.url.replace("http", "ws")}/socket?user=${user}`, options);
  const notices = [];
  const waiting = new Map();
  socket.on("message", (bytes: Buffer) => {
    const notice = JSON.parse(bytes.toString());
    notices.push(notice);
    waiting.get(notice.reply)?.(notice);
  });
  await once(socket, "message");
  const ask = (request) =>
    new Promise<(typeof notices)[number]>((resolve) => {
      waiting.set(waiting.size + 1, resolve);
      socket.send(JSON.stringify({ number: waiting.size, request }));
    });
  const write = (action, kind, data, more = {}) =>
    ask({ action, kind, data: [data].flat(), parent: null, pack: null, options: {}, ...more });
  const world = notices[0].snapshot;
  // Actors arrive in the order of their ids, which are random.
  world.documents.Actor.sort((a, b) => a.name.localeCompare(b.name));
  return { socket, notices, ask, write, world };
}
