// A printed or saved page holds its pictures, so that it asks no server for anything.
import { formatList, localize } from "../foundry/i18n.ts";
import { notify } from "../foundry/notifications.ts";
import { derivedId } from "../rules/records.ts";
import { shorten } from "../story/rules/telling.ts";

/** A server that never answers must not hold up the rest of the book. */
const FETCH_TIMEOUT_MS = 15_000;

/** A larger picture, such as a battle map, is redrawn no wider or taller than `MAX_PIXELS`. */
const MAX_BYTES = 600_000;
const MAX_PIXELS = 1920;

/** A notification gives this much of a file's name. */
const MAX_NAME = 60;

async function shrink(picture: Blob): Promise<Blob> {
  const bitmap = await createImageBitmap(picture);
  const scale = Math.min(1, MAX_PIXELS / Math.max(bitmap.width, bitmap.height));
  const canvas = new OffscreenCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  const redrawn = await canvas.convertToBlob({ type: "image/webp", quality: 0.85 });
  return redrawn.size < picture.size ? redrawn : picture;
}

function toDataUrl(picture: Blob): Promise<string> {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.addEventListener("load", () => resolve(typeof reader.result === "string" ? reader.result : ""));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsDataURL(picture);
  });
}

/** Gives a blank for a picture that is missing, is a video, or is on a server that does not share it. */
async function fetchPicture(path: string): Promise<string> {
  try {
    const response = await fetch(path, { signal: AbortSignal.timeout(FETCH_TIMEOUT_MS) });
    // The type ends up in a style sheet, so nothing else that the server says is kept.
    const [type] = /^image\/[\w.+-]+/.exec(response.headers.get("content-type") ?? "") ?? [];
    if (!response.ok || !type) return "";
    const picture = new Blob([await response.blob()], { type });
    return await toDataUrl(picture.size > MAX_BYTES && type !== "image/svg+xml" ? await shrink(picture) : picture);
  } catch {
    return "";
  }
}

/** The pictures of one page. Each is fetched once. */
export class Pictures {
  readonly #fetched = new Map<string, Promise<string>>();

  readonly #rules = new Set<string>();

  readonly leftOut: string[] = [];

  readonly #showProgress: (share: number) => void;

  #finished = 0;

  constructor(showProgress: (share: number) => void) {
    this.#showProgress = showProgress;
  }

  async #fetch(path: string): Promise<string> {
    const url = await fetchPicture(path);
    if (!url) this.leftOut.push(path);
    // More may yet be asked for, so the share stays below 1.
    this.#showProgress(++this.#finished / (this.#fetched.size + 1));
    return url;
  }

  dataUrl(path: string): Promise<string> {
    const fetching = this.#fetched.get(path) ?? (path ? this.#fetch(path) : Promise.resolve(""));
    this.#fetched.set(path, fetching);
    return fetching;
  }

  /** Gives the CSS class that shows the picture as a background, or a blank. Its data is thus stored only once. */
  async className(path: string): Promise<string> {
    const url = await this.dataUrl(path);
    if (!url) return "";
    const name = `picture-${derivedId(url)}`;
    this.#rules.add(`.${name}{background-image:url("${url}")}`);
    return name;
  }

  /** The rules of those classes, in an order that does not depend on which picture arrived first. */
  get styles(): string {
    return [...this.#rules].sort().join("\n");
  }
}

/** Shows a progress bar while a page is made, and then names any pictures that it does not have. */
export async function withPictures<Page>(makePage: (pictures: Pictures) => Promise<Page>): Promise<Page> {
  const progress = ui.notifications.info(localize("Book.fetching"), { progress: true, console: false });
  const pictures = new Pictures((pct) => progress.update({ pct }));
  const page = await makePage(pictures).finally(() => progress.update({ pct: 1 }));
  const names = pictures.leftOut.map((path) => shorten(path.slice(path.lastIndexOf("/") + 1), MAX_NAME)).sort();
  // The print dialog would outlast a notification that goes by itself.
  if (names.length) notify("warn", localize("Book.leftOut", { names: formatList(names) }), { permanent: true });
  return page;
}
