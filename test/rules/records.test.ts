import fc from "fast-check";
import { expect, test } from "vitest";
import { timeAfter, byTime, derivedId, withIds } from "../../src/rules/records.ts";
import { holds, product, range, reordered } from "./support.ts";

const records = fc.uniqueArray(fc.record({ id: fc.string(), time: fc.nat(4) }), { selector: ({ id }) => id });

test("records fall into one order, in whatever order they arrived", () => {
  holds(
    fc.property(reordered(records), ([some, same]) => {
      const sorted = some.toSorted(byTime);
      expect(same.toSorted(byTime)).toEqual(sorted);
      expect(sorted.map(({ time }) => time)).toEqual(some.map(({ time }) => time).sort((a, b) => a - b));
    }),
  );
});

test("records of the same moment go by character code, which no locale changes", () => {
  const sorted = ["a", "Z", "B", "9"].map((id) => ({ id, time: 1 })).sort(byTime);
  expect(sorted.map(({ id }) => id)).toEqual(["9", "B", "Z", "a"]);
});

test("a new record gets the first time, from now on, that follows all the others", () => {
  holds(
    fc.property(records, fc.nat(8), (seen, now) => {
      expect(timeAfter(seen, now)).toBe(range(now, 9).find((time) => seen.every((record) => record.time < time)));
    }),
  );
});

test("a record's id is its key, whatever it holds", () => {
  expect(withIds({ a: { time: 1 }, b: { time: 2, id: "stale" } })).toEqual([
    { id: "a", time: 1 },
    { id: "b", time: 2 },
  ]);
});

test("a derived id is one that Foundry accepts, and the same each time", () => {
  holds(
    fc.property(fc.array(fc.oneof(fc.string({ unit: "binary" }), fc.integer())), (causes) => {
      expect(derivedId(...causes)).toMatch(/^[A-Za-z0-9]{16}$/);
      expect(derivedId(...causes)).toBe(derivedId(...causes));
    }),
  );
});

test("100,000 causes that are nearly alike give 100,000 ids", () => {
  const causes = product<string | number>([["set", "forget", "restore", "pass"], range(0, 249), range(0, 99)]);
  expect(new Set(causes.map((cause) => derivedId(...cause))).size).toBe(100_000);
});
