/** Serves the page, the system's files and uploads, to this machine's own pages only. */
import { readFile, realpath } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join } from "node:path";
import type { Data } from "../shared/objects.ts";
import type { Manifest } from "../shared/protocol.ts";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".map": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".gif": "image/gif",
  ".avif": "image/avif",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/** The pictures that Foundry gives new documents. One drawing of ours stands in for them all. */
const DEFAULT_ART = /^icons\/svg\/(mystery-man|item-bag|dice-target|d20-grey|d20-black|skull|blind|invisible)\.svg$/;

export interface Site {
  /** The route prefix between slashes, or one slash. */
  base: string;
  page: string;
  data: string;
  system: string;
  manifest: Manifest;
  users: () => Data[];
}

/** Checking the host as well as the origin keeps out a foreign name that resolves to this machine. */
export function isOwnOrigin({ headers, socket }: IncomingMessage): boolean {
  const hosts = ["127.0.0.1", "localhost"].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  const own = `http://${headers.host}`;
  return hosts.includes(headers.host ?? "") && (headers.origin ?? own) === own;
}

/** A file reached by its exact name, with no link or `..` on the way. */
async function readWithin(folder: string, path: string): Promise<Buffer> {
  const file = join(await realpath(folder), path);
  if (path.split(/[\\/]/).includes("..") || (await realpath(file)) !== file) throw new Error("Outside the folder.");
  return readFile(file);
}

function locate(site: Site, route: string): [folder: string, path: string] {
  const system = `systems/${site.manifest.id}/`;
  if (route.startsWith(system)) return [site.system, route.slice(system.length)];
  if (route.startsWith("worlds/")) return [site.data, route];
  if (DEFAULT_ART.test(route)) return [site.page, "placeholder.svg"];
  return [site.page, route === "join" || route === "game" ? "index.html" : route];
}

export async function serve(site: Site, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const send = (status: number, body: string | Buffer, extension = ""): void => {
    response.writeHead(status, {
      "Content-Type": TYPES[extension] ?? "text/plain; charset=utf-8",
      "Cache-Control": "no-store",
      "Cross-Origin-Resource-Policy": "same-origin",
      "X-Content-Type-Options": "nosniff",
      "X-Frame-Options": "SAMEORIGIN",
    });
    response.end(body);
  };
  if (!isOwnOrigin(request)) return send(403, "The practice table answers only its own pages.");
  const [pathname = ""] = (request.url ?? "").split("?");
  if (["/", site.base, site.base.slice(0, -1)].includes(pathname)) {
    return void response.writeHead(302, { Location: `${site.base}join` }).end();
  }
  if (!pathname.startsWith(site.base)) return send(404, "Not found.");
  try {
    const route = decodeURIComponent(pathname.slice(site.base.length));
    if (route === "users.json") return send(200, JSON.stringify(site.users()), ".json");
    if (route === "manifest.json") return send(200, JSON.stringify(site.manifest), ".json");
    const [folder, path] = locate(site, route);
    send(200, await readWithin(folder, path), extname(path));
  } catch {
    send(404, "Not found.");
  }
}
