import type { FormatArgs, FormatData, LanguageKey } from "../rules/language.ts";

/** A stored notice takes only strings as values. */
export function stringifyValues(data: FormatData): Record<string, string> {
  return Object.fromEntries(Object.entries(data).map(([name, value]) => [name, String(value)]));
}

/** The blocks of Unicode that hold right-to-left scripts, and the marks that start right-to-left text. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keeps right-to-left text from changing places with the words around it, as `<bdi>` does in HTML. */
const isolate = (text: string): string => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

/** Foundry falls back to English for a string that the user's language lacks, and the grammar must follow. */
const languageOf = (key: string): string => (game.i18n.has(key, false) ? game.i18n.lang : "en");

/** Making a formatter takes far longer than using one, and a tracker needs dozens each time it renders. */
function oncePerLanguage<Formatter>(make: (language: string) => Formatter): (language: string) => Formatter {
  const made = new Map<string, Formatter>();
  return (language) => {
    const formatter = made.get(language) ?? make(language);
    made.set(language, formatter);
    return formatter;
  };
}

const pluralRules = oncePerLanguage((language) => new Intl.PluralRules(language));
const listFormat = oncePerLanguage((language) => new Intl.ListFormat(language));
const percentFormat = oncePerLanguage((language) => new Intl.NumberFormat(language, { style: "percent" }));

/** Like `localize`, for a key and values that were checked earlier, as those of a refusal or a notice were. */
export function format(key: LanguageKey, data: FormatData = {}): string {
  const { count } = data;
  const values = Object.fromEntries(Object.entries(data).map(([name, value]) => [name, isolate(String(value))]));
  if (typeof count !== "number") return game.i18n.format(`OL.${key}`, values);
  const form = pluralRules(languageOf(`OL.${key}.other`)).select(count) === "one" ? "one" : "other";
  return game.i18n.format(`OL.${key}.${form}`, values);
}

/** Gives a string from `lang/`, as plain text. A `count` chooses between the forms of a plural. */
export function localize<Key extends LanguageKey>(key: Key, ...[data]: FormatArgs<Key>): string {
  return format(key, data);
}

/** Gives the key in full, for a label that Foundry localizes itself. */
export const fullKey = (key: LanguageKey): string => `OL.${key}`;

/** Formats a whole percentage. A real chance is never rounded to 0%, nor an uncertain one to 100%. */
export function formatPercent(chance: number): string {
  const percent = (value: number): string => percentFormat(game.i18n.lang).format(value);
  if (chance > 0 && chance < 0.005) return `<${percent(0.01)}`;
  return chance >= 0.995 && chance < 1 ? `>${percent(0.99)}` : percent(chance);
}

export const formatList = (names: readonly string[]): string =>
  listFormat(languageOf("OL.Story.party")).format(names.map(isolate));
