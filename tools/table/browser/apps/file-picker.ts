import { asList, asText, type Data } from "../../shared/objects.ts";
import type { FileRequest } from "../../shared/protocol.ts";
import { el, escapeHTML, field } from "../html.ts";
import { send } from "../socket.ts";
import { game, ui } from "../state.ts";
import { ask } from "./dialog.ts";

/** The bytes that are encoded at a time. With a multiple of 3, the parts can be joined. */
const PART = 3 * 8192;

async function manageFiles(source: string, request: FileRequest): Promise<Data> {
  if (source !== "data") return { error: `The practice table has no file source "${source}".` };
  return asList(await send(request))[0] ?? {};
}

/** Asks for a path, where Foundry would browse its files. */
export class FilePicker {
  static implementation = FilePicker;
  readonly #options: { current?: string; callback?: (path: unknown) => unknown };

  constructor(options = {}) {
    this.#options = options;
  }

  /** Rejects if the folder exists, or if the one above it does not. */
  static async createDirectory(source: string, path: string): Promise<string> {
    const { error } = await manageFiles(source, { action: "createDirectory", path });
    if (error) throw new Error(asText(error));
    return path;
  }

  /** As in Foundry, a failure does not reject. A refusal gives false, and a lost connection an empty object. */
  static async upload(
    source: string,
    folder: string,
    file: File,
    _body = {},
    { notify = true } = {},
  ): Promise<unknown> {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const parts: string[] = [];
    for (let at = 0; at < bytes.length; at += PART)
      parts.push(btoa(String.fromCharCode(...bytes.subarray(at, at + PART))));
    const request = { action: "upload", path: `${folder}/${file.name}`, base64: parts.join("") } as const;
    const answer = await manageFiles(source, request).catch(() => null);
    if (!answer) return {};
    const message = asText(answer.error ?? `${file.name} saved to ${folder}`);
    if (notify) ui.notifications[answer.error ? "error" : "info"](escapeHTML(message));
    return !answer.error && { status: "success", path: encodeURI(request.path), message };
  }

  /** As in Foundry, this resolves before anything is chosen. */
  browse(): Promise<this> {
    if (!game.user.can("FILES_BROWSE")) return Promise.resolve(this);
    const { current = "", callback } = this.#options;
    const path = field("Path", el("input", { name: "path", value: current, autofocus: true }));
    void ask("Choose a file", "Select File", path).then((answers) => answers && callback?.(answers.path));
    return Promise.resolve(this);
  }
}
