// The pictures that travel inside a pack: which they are, and how they leave one world and enter another.
import { strFromU8 } from "fflate";
import { awaitAnswer } from "../../foundry/data/writes.ts";
import { systemPath } from "../../foundry/system.ts";
import { refuse } from "../../rules/refusal.ts";

/** Every world has the system's pictures and Foundry's icons, so a pack only names those. */
export const isInEveryWorld = (path: string): boolean =>
  [systemPath(""), "icons/"].some((folder) => path.startsWith(folder)) && /^(?:[\w-]+\/)+[\w-]+\.\w+$/.test(path);

/** An SVG can hold a script, so only these are taken. Their first bytes tell them, whatever their names say. */
const SIGNATURES = {
  png: /^\x89PNG/,
  jpeg: /^\xff\xd8\xff/,
  gif: /^GIF8/,
  webp: /^RIFF.{4}WEBP/s,
  avif: /^.{4}ftypavi/s,
};

export function rasterType(bytes: Uint8Array, path: string): string {
  const start = strFromU8(bytes.subarray(0, 12), true);
  return (
    Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0] ?? refuse("packNotRaster", { path })
  );
}

const FETCH_TIMEOUT_MS = 60_000;

export async function fetchPicture(path: string): Promise<Uint8Array> {
  const buffer = await fetch(path, { signal: AbortSignal.timeout(FETCH_TIMEOUT_MS) })
    .then((response) => (response.ok ? response.arrayBuffer() : null))
    .catch(() => null);
  const bytes = new Uint8Array(buffer ?? refuse("packPictureUnread", { path }));
  rasterType(bytes, path);
  return bytes;
}

export function requireUpload(): void {
  if (!game.user.can("FILES_UPLOAD")) refuse("packCannotUpload");
}

/** Uploads a pack's pictures into the world's folder, each of them once. */
export class Uploader {
  /** Where each picture has arrived. A hosting service may give an address of its own. */
  readonly paths = new Map<File, string>();
  readonly #folders: [all: string, own: string];

  constructor(packId: string) {
    const all = `worlds/${game.world.id}/pack-pictures`;
    this.#folders = [all, `${all}/${packId}`];
  }

  async upload(picture: File): Promise<void> {
    if (this.paths.has(picture)) return;
    const picker = foundry.applications.apps.FilePicker.implementation;
    // Foundry rejects a folder that exists. If one cannot be made, the upload fails too.
    for (const folder of this.paths.size ? [] : this.#folders)
      await awaitAnswer(picker.createDirectory("data", folder)).catch(() => {});
    const answer = await picker.upload("data", this.#folders[1], picture, {}, { notify: false });
    const path = answer ? answer.path : undefined;
    this.paths.set(
      picture,
      path ?? refuse("packNotUploaded", { folder: this.#folders[1], size: Math.ceil(picture.size / 1024) }),
    );
  }
}
