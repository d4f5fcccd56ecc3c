// A file of pairs has a line of English, and under it the translation: "en: A rope", then "de: Ein Seil".
import { SourceError } from "../check.ts";

export type Pairs = Map<string, string>;

/** Texts that belong together, under a heading that tells the translator what they are. */
export interface Group {
  heading: string;
  texts: string[];
}

const oneLine = (text: string): string => text.replaceAll("\n", String.raw`\n`);

export function readPairs(written: string, language: string): Pairs {
  const pairs: Pairs = new Map();
  let english: string | undefined;
  for (const [index, line] of written.split("\n").entries()) {
    if (!line.trim() || line.startsWith("#")) continue;
    const label = `${english === undefined ? "en" : language}:`;
    if (!line.startsWith(label)) throw new SourceError(`Line ${index + 1}: this line should start with "${label}"`);
    const text = line
      .slice(label.length)
      .trim()
      .replaceAll(String.raw`\n`, "\n");
    if (english === undefined && pairs.has(text))
      throw new SourceError(`Line ${index + 1}: this English is here twice`);
    if (english !== undefined) pairs.set(english, text);
    english = english === undefined ? text : undefined;
  }
  return pairs;
}

/** Gives the English of the translations that no group needs. */
export function unused(groups: readonly Group[], pairs: Pairs): string[] {
  const needed = new Set(groups.flatMap(({ texts }) => texts));
  return [...pairs].flatMap(([english, translation]) => (translation && !needed.has(english) ? english : []));
}

/** A translation whose English has changed is kept at the end, for the translator to take words from. */
export function writePairs(groups: readonly Group[], pairs: Pairs, language: string): string {
  const pair = (text: string): string =>
    `en: ${oneLine(text)}\n${`${language}: ${oneLine(pairs.get(text) ?? "")}`.trim()}\n`;
  return [...groups, { heading: "No longer in the English: delete these", texts: unused(groups, pairs) }]
    .filter(({ texts }) => texts.length)
    .flatMap(({ heading, texts }) => [`# ${heading}\n`, ...texts.map(pair)])
    .join("\n");
}
