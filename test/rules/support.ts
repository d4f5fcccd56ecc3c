import fc from "fast-check";
import { Refusal } from "../../src/rules/refusal.ts";

/** Checks a property on the same 300 cases each time. */
export const holds = (property: fc.IProperty<unknown>) => fc.assert(property, { seed: 1, numRuns: 300 });

export const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** Every list with one entry from each of these lists. */
export const product = <T>(lists: T[][]): T[][] =>
  lists.reduce<T[][]>((heads, list) => heads.flatMap((head) => list.map((entry) => [...head, entry])), [[]]);

export const sequences = <T>(entries: T[], length: number) => product(Array.from({ length }, () => entries));

/** Every way that some six-sided dice can fall. */
export const throwsOf = (dice: number) => sequences(range(1, 6), dice);

/** A list, and the same list in another order. */
export const reordered = <T>(lists: fc.Arbitrary<T[]>) =>
  lists.chain((list) => fc.tuple(fc.constant(list), fc.shuffledSubarray(list, { minLength: list.length })));

/** The cause and data with which a call is refused, or null if it is not. */
export function refusalOf(call: () => unknown) {
  try {
    call();
    return null;
  } catch (error) {
    if (error instanceof Refusal) return { cause: error.message, ...error.data };
    throw error;
  }
}
