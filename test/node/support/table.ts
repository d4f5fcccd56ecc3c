// The practice table's server, in this process, and the clients that have joined it.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inject } from "vitest";
import manifest from "../../../system.json" with { type: "json" };
import { newWorld } from "../../../tools/table/server/new-world.ts";
import { Seats } from "../../../tools/table/server/seats.ts";
import { World } from "../../../tools/table/server/world.ts";
import { Client } from "./client.ts";
import { Clock } from "./clock.ts";
import { inSource } from "./scope.ts";

// They are locked, so every world can share them. The order is that of a compiled pack on the practice table.
const PACKS = new Map(
  JSON.parse(inject("packs")).map(({ name, documents }) => {
    documents.sort((a, b) => (a.sort ?? 0) - (b.sort ?? 0) || a.name.localeCompare(b.name, "en"));
    const metadata = manifest.packs.find((pack) => pack.name === name);
    return [`${manifest.id}.${name}`, { metadata, documents: new Map(documents.map((each) => [each._id, each])) }];
  }),
);

export class Table {
  readonly generation: 13 | 14;
  /** Holds what is uploaded, and does not exist until then. */
  readonly dataFolder = join(tmpdir(), `oubliettes-lethe-uploads-${randomUUID()}`);
  readonly #clock = new Clock();
  readonly #clients: Client[] = [];
  readonly #errors: string[] = [];
  readonly #allowed: (string | RegExp)[] = [];
  #world: World;
  #seats: Seats;

  constructor(generation: 13 | 14) {
    this.generation = generation;
    this.#serve(newWorld([]));
  }

  #serve(saved) {
    this.#world = new World(manifest, PACKS, saved, this.generation);
    this.#seats = new Seats({
      world: this.#world,
      worldId: "practice",
      dataFolder: this.dataFolder,
      generation: this.generation,
      newLane: () => (deliver) => deliver(),
      onChange() {},
    });
  }

  /** Joins as "Gamemaster", "Assistant" or "Player 1" to "Player 8". Join twice for two tabs. */
  async join(name: string, { language = "en", prepare = undefined } = {}) {
    const user = this.#world.users.find((each) => each.name === name);
    if (!user) throw new Error(`This world has no user named "${name}".`);
    const host = {
      clock: this.#clock,
      dataFolder: this.dataFolder,
      prepare,
      connect: (socket) => this.#seats.join(socket, user._id),
      report: (error) => this.report(error, name),
    };
    const client = new Client(name, user._id, host, language);
    this.#clients.push(client);
    await client.reload();
    return client;
  }

  joinAll(...names: string[]) {
    return Promise.all(names.map((name) => this.join(name)));
  }

  /** Waits until every write, and all that it sets off, has reached every client that is not held. */
  rest() {
    return this.#clock.rest();
  }

  /** Fires the timers of a second or more that are due within this time. Shorter ones fire by themselves. */
  pass(ms: number) {
    return this.#clock.pass(ms);
  }

  /** The world as its file would hold it. */
  snapshot() {
    return this.#world.serialize();
  }

  /** Closes every client, and puts a snapshot in the world's place. */
  async restore(snapshot: string) {
    await this.close();
    this.#serve(JSON.parse(snapshot));
  }

  load(worldFile: string) {
    return this.restore(readFileSync(worldFile, "utf8"));
  }

  async close() {
    await this.rest();
    await Promise.all(this.#clients.splice(0).map((client) => client.close()));
  }

  report(error, who = "Uncaught") {
    this.#errors.push(`${who}: ${inSource(String(error?.stack ?? error))}`);
  }

  /** Admits errors that contain this. Any other uncaught error or error notification fails the test. */
  allowError(text: string | RegExp) {
    this.#allowed.push(text);
  }

  get errors() {
    const matches = (error, text) => (typeof text === "string" ? error.includes(text) : text.test(error));
    return this.#errors.filter((error) => !this.#allowed.some((text) => matches(error, text)));
  }
}
