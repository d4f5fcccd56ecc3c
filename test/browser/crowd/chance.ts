export type Chance = ReturnType<typeof chanceFrom>;

/** Seeded random choices (a 32-bit counter through an integer hash). */
export function chanceFrom(seed: number) {
  let counter = Math.imul(seed, 0x85ebca6b);
  const next = () => {
    let bits = (counter = (counter + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
  const between = (min: number, max: number) => min + Math.floor(next() * (max - min + 1));
  return {
    between,
    odds: (chance: number) => next() < chance,
    pick: <T>(list: readonly T[]): T => list[between(0, list.length - 1)],
    shuffle: <T>(list: readonly T[]): T[] =>
      list
        .map((entry) => ({ entry, place: next() }))
        .sort((a, b) => a.place - b.place)
        .map(({ entry }) => entry),
  };
}
