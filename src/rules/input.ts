import { refuse } from "./refusal.ts";

/** The most characters in a line, such as a name or a threat, and in a text, such as a description. */
export const MAX_LINE = 500;
export const MAX_TEXT = 10_000;

/** The most characters in rich text, counting its markup. */
export const MAX_HTML = 100_000;

export interface Named {
  id: string;
  name: string;
}

/** Checks a line of text that may be left empty. Macros are untyped, so the value can be of any type. */
export function optionalLine(text: unknown = ""): string {
  if (typeof text !== "string") refuse("notText");
  const line = text.trim();
  if (line.length > MAX_LINE) refuse("tooLong", { length: line.length, limit: MAX_LINE });
  return line;
}

/**
 * Checks a text of any number of lines. One that is already `stored` past the limit can be edited, but not lengthened.
 */
export function optionalText(text: unknown = "", stored = "", limit = MAX_TEXT): string {
  if (typeof text !== "string") refuse("notText");
  if (text.length > Math.max(limit, stored.length)) refuse("tooLong", { length: text.length, limit });
  return text;
}

/** Reads a stored number within its range. A macro can store any number, and a huge one would freeze a loop. */
export const withinRange = (value: number, min: number, max: number): number =>
  Math.min(max, Math.max(min, Math.round(value) || 0));

export function requiredLine(text: unknown, ifBlank: "noName" | "blankThreat" = "noName"): string {
  return optionalLine(text) || refuse(ifBlank);
}

export function wholeNumber(value: unknown, min: number, max: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return value;
  return refuse("outOfRange", { value: String(value), min, max });
}

export function listOf<T>(value: readonly T[] | undefined, option: string): readonly T[] {
  const isList: boolean = Array.isArray(value ?? []);
  return isList ? (value ?? []) : refuse("notList", { option });
}

const normalizeName = (name: string): string => name.trim().normalize().toLowerCase();

export const sameName = (a: string, b: string): boolean => normalizeName(a) === normalizeName(b);

/** Finds the traits that `using` names, by id or by name in any letter case. Each is returned once. */
export function pickTraits<T extends Named>(traits: readonly T[], using: readonly string[] | undefined): T[] {
  const picked = listOf(using, "using").map((wanted) => {
    const name = optionalLine(wanted);
    const byId = traits.find((trait) => trait.id === name);
    const [match, secondMatch] = byId ? [byId] : traits.filter((trait) => sameName(trait.name, name));
    if (secondMatch) refuse("ambiguousTrait", { name });
    return match ?? refuse("unknownTrait", { name });
  });
  return [...new Set(picked)];
}

/** Finds the member of a union that a string from a form or from stored data stands for. */
export const oneOf = <T extends string>(members: readonly T[], value: string): T | undefined =>
  members.find((member) => member === value);

export const toggled = <T>(list: readonly T[], entry: T): T[] =>
  list.includes(entry) ? list.filter((other) => other !== entry) : [...list, entry];

/** Refuses a misspelt option, which would otherwise be ignored and silently change a roll. */
export function checkOptions<T extends object>(
  given: T | undefined,
  known: readonly (keyof T & string)[],
): T | undefined {
  const names: readonly string[] = known;
  const name = Object.keys(given ?? {}).find((key) => !names.includes(key));
  return name === undefined ? (given ?? undefined) : refuse("unknownOption", { name, known: names.join(", ") });
}
