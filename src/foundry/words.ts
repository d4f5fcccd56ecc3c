import type { Wording } from "../rules/refusal.ts";

/** A string from `lang/`, as plain text. With a `count`, its plural form is chosen. */
export function t(key: string, wording: Wording = {}): string {
  const { count } = wording;
  const isOne = typeof count === "number" && new Intl.PluralRules(game.i18n.lang).select(count) === "one";
  const form = count === undefined ? "" : isOne ? ".one" : ".other";
  const values = Object.entries(wording).map(([name, value]): [string, string] => [name, String(value)]);
  return game.i18n.format(`OL.${key}${form}`, Object.fromEntries(values));
}

/** A whole percentage that never rounds a real chance to none, or to certainty. */
export function percent(chance: number): string {
  const format = (value: number): string => value.toLocaleString(game.i18n.lang, { style: "percent" });
  if (chance > 0 && chance < 0.005) return `<${format(0.01)}`;
  return chance >= 0.995 && chance < 1 ? `>${format(0.99)}` : format(chance);
}

export const listed = (names: readonly string[]): string => new Intl.ListFormat(game.i18n.lang).format(names);

export function notify(level: "info" | "warn", text: string): void {
  // A notification is HTML.
  ui.notifications[level](foundry.utils.escapeHTML(text));
}
