// The keys of lang/en.json as types, so that asking for a string that does not exist is a compile error.
import type english from "../../lang/en.json";

type Strings = (typeof english)["OL"];

/** A plural is a group of two strings, which is asked for by the group's key. */
type Plural = { one: string; other: string };

type KeysOf<Group, Kind> = {
  [Name in keyof Group & string]: Group[Name] extends Kind
    ? Name
    : Group[Name] extends string | Plural
      ? never
      : `${Name}.${KeysOf<Group[Name], Kind>}`;
}[keyof Group & string];

/** The key of a string, without the leading "OL.". */
export type LanguageKey = KeysOf<Strings, string | Plural>;

export type RefusalKey = keyof Strings["Refusal"];

export type LineKey = keyof Strings["Line"];
export type NoticeKey = keyof Strings["Notice"];

/** Values for the placeholders of a string. */
export type FormatData = Record<string, string | number>;

/**
 * The names of each string's placeholders, by key. TypeScript does not read the text of a JSON file, so
 * `npm run types` generates the members of this interface from en.json.
 */
export interface Placeholders {}

type PlaceholdersOf<Key> = Key extends keyof Placeholders ? Placeholders[Key] : never;

type CountFor<Key> = [Extract<Key, KeysOf<Strings, Plural>>] extends [never] ? { count?: never } : { count: number };

/** The values that a string needs: one for each placeholder, and a `count` exactly if it is a plural. */
export type DataFor<Key> = FormatData & CountFor<Key> & Record<PlaceholdersOf<Key>, string | number>;

/** The arguments that follow a key. They can be left out if the string needs no values. */
export type FormatArgs<Key> = Record<never, never> extends DataFor<Key> ? [data?: DataFor<Key>] : [data: DataFor<Key>];
