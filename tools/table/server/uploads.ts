/** The files that users upload. They are kept in the data folder, under the path by which the page asks for them. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf, type Data } from "../shared/objects.ts";
import type { FileRequest } from "../shared/protocol.ts";

/** Foundry takes other media too, and writes outside the world's own folder. */
const PICTURE = /\.(?:apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)$/i;

/** Gives `{ path }`, or `{ error }`. As in Foundry, no folder is made on the way, and a picture replaces its namesake. */
export function manageFiles(dataFolder: string, worldId: string, request: FileRequest): Data {
  const { path } = request;
  const own = `worlds/${worldId}`;
  if (!path.startsWith(`${own}/`) || path.split(/[\\/]/).includes("..")) return { error: `${path} is outside ${own}.` };
  if (request.action === "upload" && !PICTURE.test(path)) return { error: `${path} has a disallowed extension.` };
  try {
    mkdirSync(join(dataFolder, own), { recursive: true });
    if (request.action === "upload") writeFileSync(join(dataFolder, path), request.base64, "base64");
    else mkdirSync(join(dataFolder, path));
    return { path };
  } catch (error) {
    return { error: messageOf(error) };
  }
}
