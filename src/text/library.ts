// What a text can name in a game's own compendiums: the pages of its rules, its tables, characters and items.
import { loadOwnNames, namesOf } from "../foundry/data/own-names.ts";
import { inUserLanguage } from "../foundry/data/translation.ts";
import { awaitAnswer } from "../foundry/data/writes.ts";
import { SYSTEM } from "../foundry/system.ts";
import type { ItemData } from "../rules/text-format.ts";
import { games } from "../story/game.ts";
import { REPLACED_TABLES } from "../story/rules/replaced-tables.ts";
import { fold } from "./rules/labels.ts";
import { Names, type Target } from "./rules/names.ts";
import { itemData } from "./ready-characters.ts";

interface Lookup<Value> {
  only(name: string): Value | undefined;
}

export interface Library {
  documents: Lookup<{ uuid: string }>;
  items: Lookup<ItemData>;
  /** The name by which a text finds each document, by its uuid. */
  nameAt: Map<string, string>;
}

async function documentsIn(name: string): Promise<unknown[]> {
  const packs = games.flatMap(({ id }) => game.packs.get(`${SYSTEM}.${id}-${name}`) ?? []);
  const loading = packs.filter(({ visible }) => visible).map((pack) => awaitAnswer<unknown[]>(pack.getDocuments()));
  return (await Promise.all(loading)).flat();
}

/** An English name comes first, since another language may have the same words for something else. */
function byAnyName<Value>(entries: readonly [Target, Value][]): Lookup<Value> {
  const english = new Names(entries.map(([target, value]) => ({ name: namesOf(target)[0], value })));
  const all = new Names(
    entries.flatMap(([target, value]) => [...new Set(namesOf(target).map(fold))].map((name) => ({ name, value }))),
  );
  return { only: (name) => (english.only(name) ?? all.only(name))?.value };
}

export async function loadLibrary(): Promise<Library> {
  const [rules, items] = await Promise.all([documentsIn("rules"), documentsIn("items"), loadOwnNames()]);
  const journals = rules.filter((entry) => entry instanceof CONFIG.JournalEntry.documentClass);
  const indexed = games
    .flatMap(({ id, characterPack }) => [characterPack, `${id}-tables`, `${id}-items`])
    .flatMap((name) => game.packs.get(`${SYSTEM}.${name}`)?.index.contents ?? []);
  const documents = [...journals, ...journals.flatMap(({ pages }) => pages.contents), ...indexed, ...REPLACED_TABLES];
  const targets = documents.map((document) => ({ name: namesOf(document)[0], uuid: document.uuid }));
  const names = byAnyName(documents.map(({ name = "", uuid }) => [{ name, uuid }, { uuid }]));
  const own = items.filter((item): item is Item.Implementation => item instanceof CONFIG.Item.documentClass);
  const translated = await Promise.all(
    own.map(async (item): Promise<[Target, ItemData]> => [item, itemData(await inUserLanguage(item))]),
  );
  return {
    documents: names,
    items: byAnyName(translated),
    nameAt: new Map(targets.flatMap(({ name, uuid }) => (names.only(name) ? [[uuid, name]] : []))),
  };
}
