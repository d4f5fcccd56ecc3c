// The files from which the system takes its compendiums' words in a user's language.
import { type Loaded, targetsOf } from "../load.ts";
import { readManifest } from "../project.ts";
import { loadLanguage } from "./language.ts";

/** Every language of the interface but English. */
export const languagesOf = (root: string): string[] =>
  readManifest(root).languages.flatMap(({ lang }) => (lang === "en" ? [] : lang));

/** French has a space inside its punctuation, where no line may end. The text format reads every space as a plain one. */
const withUnbrokenSpaces = (text: string): string => text.replace(/ (?=[?!:;»](?:[\s"<.,]|$))|(?<=«) /g, "\u00a0");

/** Gives each file's JSON, by its path in the built system. */
export function translationFiles(loaded: Loaded): Record<string, string> {
  const files: Record<string, string> = {};
  const english = targetsOf(loaded.sources.filter(({ pack }) => pack.type !== "Adventure"));
  const names = new Map(english.map(({ uuid, name }) => [uuid, new Set([name])]));
  for (const language of languagesOf(loaded.root)) {
    const { packs, targets } = loadLanguage(loaded, language);
    files[`translations/${language}.json`] = withUnbrokenSpaces(JSON.stringify(packs));
    for (const { uuid, name } of targets) names.get(uuid)?.add(name);
  }
  // A text can name a document in any language. The English name comes first.
  files["translations/names.json"] = JSON.stringify(
    Object.fromEntries([...names].map(([uuid, all]) => [uuid, [...all]])),
  );
  return files;
}
