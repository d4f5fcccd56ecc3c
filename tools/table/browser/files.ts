/** Foundry's helpers for paths, file names, files and the clipboard. */
import { el } from "./html.ts";
import { strict } from "./strict.ts";

/** The page is always one step below the route prefix. */
export const getRoute = (path: string): string => new URL(".", location.href).pathname + path.replace(/^\/|\/$/g, "");

export function saveDataToFile(data: string, type: string, filename: string): void {
  el("a", { href: URL.createObjectURL(new Blob([data], { type })), download: filename }).click();
}

export const clipboard = strict("game.clipboard", {
  copyPlainText: (text: string): Promise<void> => navigator.clipboard.writeText(text),
});

/** `String#slugify`. Foundry also spells out some other alphabets and signs, which the table leaves as they are. */
export function slugify(this: string, { replacement = "-", strict: isStrict = false, lowercase = true } = {}): string {
  const plain = this.normalize("NFD")
    .replace(/(?<=[a-z])\p{M}+/giu, "")
    .normalize()
    .trim();
  const words = (lowercase ? plain.toLowerCase() : plain).replaceAll(replacement || " ", " ").split(/\s+/);
  return words.map((word) => (isStrict ? word.replace(/[^a-z0-9]/gi, "") : word)).join(replacement);
}
