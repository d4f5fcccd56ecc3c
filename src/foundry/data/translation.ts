// The system's compendiums are in English. Their words in each other language are a file, fetched on first use.
import { withWords, type Words } from "../../rules/translation.ts";
import { fetchJson, loadOnce } from "../load-once.ts";
import { SYSTEM } from "../system.ts";
import { reportChange } from "./changes.ts";

/** Each document's words, by its compendium's name and its id. */
type Translation = Record<string, Record<string, Words>>;

interface Translatable {
  uuid: string;
  toObject(): object;
  clone(data: unknown, options: { keepId: true }): unknown;
}

export const OWN_UUID = `Compendium.${SYSTEM}.`;

export const hasTranslation = (): boolean =>
  game.i18n.lang !== "en" && [...game.system.languages].some(({ lang }) => lang === game.i18n.lang);

let translation: Translation | undefined;

export const loadTranslation = loadOnce(async () => {
  translation = hasTranslation() ? await fetchJson<Translation>(`translations/${game.i18n.lang}.json`) : {};
});

/** Finds nothing for an embedded document, or until the translation has been fetched. */
function wordsAt(uuid: string): Words | undefined {
  const [pack = "", , id = "", embedded] = uuid.slice(OWN_UUID.length).split(".");
  return embedded ? undefined : translation?.[pack]?.[id];
}

/** A view cannot wait, so it gets the English until the translation has been fetched, and is then drawn again. */
export function nameInUserLanguage({ uuid, name = "" }: { uuid: string; name?: string }): string {
  if (!uuid.startsWith(OWN_UUID) || !hasTranslation()) return name;
  // Nobody has clicked, so nobody is told of a failure.
  if (!translation)
    loadTranslation().then(
      () => reportChange("translation"),
      () => {},
    );
  const translated = wordsAt(uuid)?.name;
  return typeof translated === "string" ? translated : name;
}

/** Each is made once, so that a second click finds the window that the first one opened. */
const copies = new Map<string, unknown>();

const isOwn = (document: unknown): document is Translatable =>
  document instanceof foundry.abstract.Document && !!document.pack?.startsWith(`${SYSTEM}.`);

/**
 * Gives a document of our compendiums in this user's language, as an unsaved copy with the same uuid and ids.
 * Anything else is given back as it is. If the translation cannot be fetched this refuses, and the next call tries again.
 */
export async function inUserLanguage<T>(document: T): Promise<T> {
  if (!isOwn(document) || !hasTranslation()) return document;
  await loadTranslation();
  const { uuid } = document;
  const words = wordsAt(uuid);
  if (!words) return document;
  if (!copies.has(uuid)) copies.set(uuid, document.clone(withWords(document.toObject(), words), { keepId: true }));
  // A clone has the class of its original.
  return copies.get(uuid) as T;
}
