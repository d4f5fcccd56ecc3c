// Holds a translated document to the English one, and gives the words in which they differ.
import type { Words } from "../../../src/rules/translation.ts";
import { linksIn } from "../../../src/rules/links.ts";
import { type Fields, fields, isFields } from "../check.ts";
import { holdsWords } from "./words.ts";

const entriesOf = (value: unknown): [string, unknown][] => (value instanceof Object ? Object.entries(value) : []);

/** Lists the ids that follow from translated names, each with the English id in the same place. */
function idPairs(english: unknown, translated: unknown): [string, string][] {
  const theirs = entriesOf(translated);
  return entriesOf(english).flatMap(([key, value], index): [string, string][] => {
    const [ownKey = "", own] = theirs.find(([other]) => other === key) ?? theirs[index] ?? [];
    if (key === "_id") return [[String(own), String(value)]];
    // Assets and threats are kept under their ids.
    const isRecord = ownKey !== key && isFields(value) && "name" in value;
    return [...(isRecord ? [[ownKey, key] as [string, string]] : []), ...idPairs(value, own)];
  });
}

function withEnglishIds(english: Fields, translated: Fields): Fields {
  const ids = new Map(idPairs(english, translated));
  return fields.parse(JSON.parse(JSON.stringify(translated).replace(/\b\w{16}\b/g, (id) => ids.get(id) ?? id)));
}

const assetNames = (value: unknown): unknown[] =>
  entriesOf(value).flatMap(([key, child]) =>
    key === "assets" ? entriesOf(child).map(([, asset]) => fields.parse(asset).name) : assetNames(child),
  );

/** A link to an asset leads to its story, so its words must be the asset's name. */
function linkTargets(html: string, assets: unknown[]): string {
  const targets = linksIn(html).map(({ uuid, label }) => `${uuid} ${assets.indexOf(label)}`);
  return [...targets, ...(html.match(/href="[^"]*"/g) ?? [])].toSorted().join();
}

const PARTS = {
  secrets: /<section/g,
  headings: /<h\d/g,
  "list entries": /<li/g,
  "table rows": /<tr/g,
  quotes: /<blockquote/g,
};

export interface Comparison {
  words: Words;
  faults: string[];
}

export function compare(english: Fields, written: Fields): Comparison {
  const translated = withEnglishIds(english, written);
  const [englishAssets, ownAssets] = [assetNames(english), assetNames(translated)];
  const faults: string[] = [];

  function textFault(text: string, own: string): string | undefined {
    if (!text !== !own) return text ? "this is missing, or its label is misspelt" : "the English has nothing here";
    if (linkTargets(text, englishAssets) !== linkTargets(own, ownAssets)) {
      const labels = linksIn(text).map(({ label }) => `[${label}]`);
      return `the links must lead where the English ones do, an asset's by its exact name: ${labels.join(", ") || "none"}`;
    }
    const [part, tag] = Object.entries(PARTS).find(([, one]) => text.split(one).length !== own.split(one).length) ?? [];
    return tag && `the number of ${part} differs from the English, which has ${text.split(tag).length - 1}`;
  }

  function walk(value: unknown, own: unknown, path: string, place: string): Words | string | undefined {
    const refuse = (fault: string): undefined => void faults.push(`${place}: ${fault}`);
    if (typeof value === "string" && typeof own === "string" && holdsWords(path)) {
      const fault = textFault(value, own);
      return fault ? refuse(fault) : own === value ? undefined : own;
    }
    if (!(value instanceof Object && own instanceof Object))
      return value === own ? undefined : refuse(`this differs from the English, which has ${JSON.stringify(value)}`);
    const [keys, ownKeys] = [Object.keys(value), Object.keys(own)];
    if (keys.length !== ownKeys.length) return refuse(`there are ${ownKeys.length}, and ${keys.length} in the English`);
    const words = entriesOf(value).flatMap(([key, child]) => {
      const { _id = key, name = key } = isFields(child) ? child : {};
      const found = walk(child, Reflect.get(own, key), `${path}.${key}`, `${place} > ${String(name)}`);
      return found ? [[Array.isArray(value) ? String(_id) : key, found] as const] : [];
    });
    return words.length ? Object.fromEntries(words) : undefined;
  }

  const words = walk(english, translated, "", String(english.name));
  return { words: typeof words === "object" ? words : {}, faults };
}
