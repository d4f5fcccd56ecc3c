export interface Timed {
  id: string;
  time: number;
}

/** Every client orders records alike: by time, then by id, whatever its locale. */
export const byTime = (a: Timed, b: Timed): number => a.time - b.time || (a.id < b.id ? -1 : +(a.id > b.id));

/** Gives `now`, or a later time if a record is newer, so that a user with a slow clock cannot reorder play. */
export const timeAfter = (records: readonly Timed[], now: number): number =>
  records.reduce((time, record) => Math.max(time, record.time + 1), now);

export function withIds<T>(records: Readonly<Record<string, T>>): (T & { id: string })[] {
  return Object.entries(records).map(([id, record]) => ({ ...record, id }));
}

/** Lists keyed records by their `sort`. Two that were added at once are ordered by id. */
export const inSortOrder = <T extends { sort: number }>(records: Readonly<Record<string, T>>): (T & { id: string })[] =>
  withIds(records).sort((a, b) => a.sort - b.sort || (a.id < b.id ? -1 : 1));

/** Hashes its arguments into a document id. Two users who do the same thing get the same id, and so one document. */
export function derivedId(...causes: readonly (string | number)[]): string {
  const text = causes.join("|");
  const half = (seed: number): string => {
    let hash = seed;
    for (let i = 0; i < text.length; i++) {
      hash = Math.imul(hash ^ text.charCodeAt(i), 0x5bd1e995);
      hash ^= hash >>> 15;
    }
    return (Math.imul(hash, 0x2c1b3c6d) >>> 0).toString(16).padStart(8, "0");
  };
  return half(0x811c9dc5) + half(0x9e3779b9);
}

/** Gives each string in some data with its path, which starts with `path`. Arrays are passed over. */
export function textsIn(value: unknown, path: string): [path: string, text: string][] {
  if (typeof value === "string") return [[path, value]];
  if (!value || typeof value !== "object" || Array.isArray(value)) return [];
  return Object.entries(value).flatMap(([key, part]) => textsIn(part, `${path}.${key}`));
}
