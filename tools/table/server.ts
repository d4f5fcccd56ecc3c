/** Starts the practice table: a preview and test harness that serves one built system on this machine. */
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { WebSocketServer } from "ws";
import { isOwnOrigin, serve, type Site } from "./server/http.ts";
import { slowLanes } from "./server/lag.ts";
import { newWorld } from "./server/new-world.ts";
import { readPacks } from "./server/packs.ts";
import { Seats } from "./server/seats.ts";
import { readJSON, WorldFile } from "./server/world-file.ts";
import { World } from "./server/world.ts";
import { asData, asText } from "./shared/objects.ts";
import type { Generation, Manifest } from "./shared/protocol.ts";

export interface TableOptions {
  /** 0 takes any free port. */
  port: number;
  /** The folders of the world, the built system, and the page that `buildTable` made. */
  data: string;
  system: string;
  page: string;
  foundry: Generation;
  /** Milliseconds added to every round trip, and at most `jitter` more. */
  lag: number;
  jitter?: number | undefined;
  /** Whether a new world starts without sample characters, adventure or Scene. */
  empty: boolean;
  prefix?: string | undefined;
  world?: string | undefined;
}

export interface Table {
  /** With the prefix, and no slash at the end. */
  url: string;
  close(): Promise<void>;
}

async function readManifest(system: string): Promise<Manifest> {
  const file = join(system, "system.json");
  const manifest = asData(await readJSON(file));
  const [id, title, version] = [asText(manifest.id), asText(manifest.title), asText(manifest.version)];
  if (!id || !title || !version) throw new Error(`${file} needs an id, a title and a version.`);
  return { ...manifest, id, title, version };
}

export async function startTable(options: TableOptions): Promise<Table> {
  const manifest = await readManifest(options.system);
  const packs = await readPacks(options.system, manifest);
  const file = new WorldFile(options.data);
  const saved = (await file.open()) ?? newWorld(options.empty ? [] : [...packs.values()]);
  const world = new World(manifest, packs, saved, options.foundry);
  const save = (): void => file.save(() => world.serialize());
  const seats = new Seats({
    world,
    worldId: options.world ?? "practice",
    dataFolder: options.data,
    generation: options.foundry,
    newLane: slowLanes(options.lag, options.jitter ?? 0),
    onChange: save,
  });

  const base = `/${options.prefix ?? ""}/`.replace(/\/+/g, "/");
  const site: Site = { ...options, base, manifest, users: () => world.users };
  const server = createServer((request, response) => void serve(site, request, response));
  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, stream, head) => {
    const user = world.users.find(({ _id }) => request.url === `${base}socket?user=${asText(_id)}`);
    stream.on("error", () => stream.destroy());
    if (!user || !isOwnOrigin(request)) stream.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
    else sockets.handleUpgrade(request, stream, head, (socket) => seats.join(socket, asText(user._id)));
  });

  try {
    await once(server.listen(options.port, "127.0.0.1"), "listening");
  } catch (cause) {
    await file.close();
    if (!(cause instanceof Error && "code" in cause && cause.code === "EADDRINUSE")) throw cause;
    throw new Error(`Port ${options.port} is in use. Choose another with --port.`, { cause });
  }
  save();

  let closing: Promise<void> | undefined;
  const close = async (): Promise<void> => {
    seats.clear();
    for (const socket of sockets.clients) socket.terminate();
    server.close();
    server.closeAllConnections();
    await Promise.all([once(server, "close"), file.close()]);
  };
  // A listening TCP server always has an address of this shape.
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}${base.slice(0, -1)}`, close: () => (closing ??= close()) };
}
