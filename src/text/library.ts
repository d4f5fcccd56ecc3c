// What a text can name in a game's own compendiums: the pages of its rules, its tables, characters and items.
import { awaitAnswer } from "../foundry/data/writes.ts";
import { SYSTEM } from "../foundry/system.ts";
import type { ItemData } from "../rules/text-format.ts";
import { games } from "../story/game.ts";
import { REPLACED_TABLES } from "../story/rules/replaced-tables.ts";
import { Names, type Target } from "./rules/names.ts";
import { itemData } from "./ready-characters.ts";

export interface Library {
  documents: Names<Target>;
  items: Names<ItemData>;
  /** The name by which a text finds each document, by its uuid. */
  nameAt: Map<string, string>;
}

async function documentsIn(name: string): Promise<unknown[]> {
  const packs = games.flatMap(({ id }) => game.packs.get(`${SYSTEM}.${id}-${name}`) ?? []);
  const loading = packs.filter(({ visible }) => visible).map((pack) => awaitAnswer<unknown[]>(pack.getDocuments()));
  return (await Promise.all(loading)).flat();
}

export async function loadLibrary(): Promise<Library> {
  const [rules, items] = await Promise.all([documentsIn("rules"), documentsIn("items")]);
  const journals = rules.filter((entry) => entry instanceof CONFIG.JournalEntry.documentClass);
  const indexed = games
    .flatMap(({ id, characterPack }) => [characterPack, `${id}-tables`, `${id}-items`])
    .flatMap((name) => game.packs.get(`${SYSTEM}.${name}`)?.index.contents ?? []);
  const documents = [...journals, ...journals.flatMap(({ pages }) => pages.contents), ...indexed, ...REPLACED_TABLES];
  const targets = documents.map(({ name = "", uuid }) => ({ name, uuid }));
  const names = new Names(targets);
  return {
    documents: names,
    items: new Names(items.filter((item) => item instanceof CONFIG.Item.documentClass).map(itemData)),
    nameAt: new Map(targets.flatMap(({ name, uuid }) => (names.only(name) ? [[uuid, name]] : []))),
  };
}
