// A document's words in another language, and how they are laid over its data.

/** It has the shape of the data, less all that stays the same. An entry of a list is under its `_id`. */
export interface Words {
  [key: string]: Words | string;
}

export function withWords(data: unknown, words: Words | string | undefined): unknown {
  if (typeof words !== "object") return words ?? data;
  if (Array.isArray(data)) return data.map((entry: { _id: string }) => withWords(entry, words[entry._id]));
  if (typeof data !== "object" || !data) return data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, withWords(value, words[key])]));
}
