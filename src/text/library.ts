// What a text can name in a game's own compendiums: the pages of its rules, its tables, characters and items.
import { awaitAnswer } from "../foundry/data/writes.ts";
import type { GameId } from "../foundry/game-id.ts";
import { SYSTEM } from "../foundry/system.ts";
import type { ItemData, SystemData } from "../rules/text-format.ts";
import { games as allGames } from "../story/game.ts";
import { REPLACED_TABLES } from "../story/rules/replaced-tables.ts";
import type { TextGame } from "../story/text-game.ts";
import { fold } from "./rules/labels.ts";
import type { Target } from "./rules/names.ts";

export type LoadedGame = TextGame & { id: GameId };

export const loadGames = (): LoadedGame[] => allGames.map(({ id, text }) => ({ ...text, id }));

/** Gives a data model's fields as a plain object. */
export const systemData = (system: object): SystemData => ({ ...system });

export const itemData = ({ name, type, img, system }: Item.Implementation): ItemData => ({
  name,
  type,
  img: img ?? "",
  system: systemData(system),
});

/** A name that two documents have finds neither. */
function byName<T extends { name: string }>(entries: readonly T[]): Map<string, T | undefined> {
  const found = new Map<string, T | undefined>();
  for (const entry of entries) found.set(fold(entry.name), found.has(fold(entry.name)) ? undefined : entry);
  return found;
}

export class Library {
  readonly #documents: Map<string, Target | undefined>;
  readonly #rewards: Map<string, ItemData | undefined>;

  constructor(documents: readonly Target[] = [], rewards: readonly ItemData[] = []) {
    this.#documents = byName(documents);
    this.#rewards = byName(rewards);
  }

  findDocument = (name: string): string | undefined => this.#documents.get(fold(name))?.uuid;

  findReward = (name: string): ItemData | undefined => this.#rewards.get(fold(name));

  documentName = (uuid: string): string =>
    [...this.#documents.values()].find((entry) => entry?.uuid === uuid)?.name ?? "";
}

async function documentsIn(packName: string): Promise<unknown[]> {
  const pack = game.packs.get(`${SYSTEM}.${packName}`);
  return pack?.visible ? awaitAnswer<unknown[]>(pack.getDocuments()) : [];
}

export async function loadLibrary(games: readonly LoadedGame[]): Promise<Library> {
  const ofEach = async (name: string): Promise<unknown[]> =>
    (await Promise.all(games.map(({ id }) => documentsIn(`${id}-${name}`)))).flat();
  const [rules, items] = await Promise.all([ofEach("rules"), ofEach("items")]);
  const journals = rules.filter((entry) => entry instanceof CONFIG.JournalEntry.documentClass);
  const indexed = allGames
    .flatMap(({ id, characterPack }) => [characterPack, `${id}-tables`, `${id}-items`])
    .flatMap((name) => game.packs.get(`${SYSTEM}.${name}`)?.index.contents ?? []);
  const documents = [...journals, ...journals.flatMap(({ pages }) => pages.contents), ...indexed];
  const rewards = items
    .filter((item): item is Item.Implementation => item instanceof CONFIG.Item.documentClass)
    .filter((item) => games.some((loaded) => loaded.isReward(item)));
  return new Library(
    [...documents, ...REPLACED_TABLES].map(({ name = "", uuid }) => ({ name, uuid })),
    rewards.map(itemData),
  );
}
