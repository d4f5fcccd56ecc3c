// A GM's client makes the character, and has only the GM's language. So a player's request carries the words of a
// character that they roll, or pick from the system's own.
import { idOf } from "../../foundry/data/documents.ts";
import { drawLine } from "../../foundry/data/packs.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { MAX_HTML, listOf, optionalLine, optionalText, requiredLine } from "../../rules/input.ts";
import { withWords, type Words } from "../../rules/translation.ts";
import type { Game } from "../../story/game.ts";

export interface CharacterWords {
  language: string;
  name: string;
  description: string;
  notes: string;
  /** The `id` is that of a ready character's item, or one of the game's `traitLines`. */
  traits: { id: string; name: string; description: string }[];
}

export const wordsOf = ({ name, system, items }: Actor.Implementation): CharacterWords => ({
  language: game.i18n.lang,
  name,
  description: system.description,
  notes: system.notes,
  traits: items.map((item) => ({ id: idOf(item), name: item.name, description: item.system.description })),
});

export function rollName({ id, characterType }: Game): Promise<string> {
  const taken = game.actors.map(({ name }) => name);
  return drawLine(id, characterType, "name", taken);
}

export async function rollWords(definition: Game): Promise<CharacterWords> {
  const draw = (line: string): Promise<string> => drawLine(definition.id, definition.characterType, line);
  const [name, description, ...traits] = await Promise.all([
    rollName(definition),
    draw("about"),
    ...definition.traitLines.map(async (id) => ({ id, name: await draw(id), description: "" })),
  ]);
  return { language: game.i18n.lang, name, description, notes: "", traits };
}

/** A request can hold anything. This takes only the texts that its player could write on the sheet, within its limits. */
export function checkWords(words: CharacterWords): CharacterWords {
  return {
    language: optionalLine(words.language),
    name: requiredLine(words.name),
    description: optionalText(words.description),
    notes: optionalText(words.notes, "", MAX_HTML),
    traits: listOf(words.traits, "traits").map(({ id, name, description }) => ({
      id,
      name: requiredLine(name),
      description: optionalText(description, "", MAX_HTML),
    })),
  };
}

/** Puts an actor's data, or any part of it, into these words. It adds no item. */
export function reworded<Data extends object>(data: Data, words: CharacterWords): Data {
  const { language, name, description, notes, traits } = words;
  const items = traits.map((trait): [string, Words] => [
    trait.id,
    { name: trait.name, system: { description: trait.description } },
  ]);
  const texts = { name, prototypeToken: { name }, system: { description, notes }, items: Object.fromEntries(items) };
  // `withWords` keeps the shape of its data.
  const result = withWords(data, texts) as Data;
  foundry.utils.mergeObject(result, { flags: { [SYSTEM]: { language } } });
  return result;
}

/** Gives the parts of an actor that hold its words, in the shape of an update. */
export const textFields = ({ name, system: { description, notes }, items }: Actor.Implementation): object => ({
  name,
  prototypeToken: { name },
  system: { description, notes },
  items: items.map((item) => ({ _id: item.id, name: item.name, system: { description: item.system.description } })),
});
