import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { listOf, optionalLine, pickTraits, requiredLine, toggled, wholeNumber } from "../../src/rules/input.ts";
import { holds, refusalOf } from "./support.ts";

describe("a line of text", () => {
  test("loses only the space around it", () => {
    for (const line of ["<template>", `O'Neil & "Co"`, "[[1d6]]", "@name", "a.b", "雨", "two  spaces"]) {
      expect(requiredLine(` \t${line}\n`)).toBe(line);
    }
  });

  test("may have 500 characters, and no more", () => {
    expect(optionalLine(` ${"x".repeat(500)} `)).toHaveLength(500);
    expect(refusalOf(() => optionalLine("x".repeat(501)))).toEqual({ cause: "tooLong", length: 501, limit: 500 });
  });

  test("may be blank only where it is optional", () => {
    expect([optionalLine(), optionalLine("  ")]).toEqual(["", ""]);
    expect(refusalOf(() => requiredLine(undefined))).toEqual({ cause: "noName" });
    expect(refusalOf(() => requiredLine("\u00a0", "blankThreat"))).toEqual({ cause: "blankThreat" });
  });

  test.each([[7], [true], [["a"]], [{}]])("is not %j", (value) => {
    expect(refusalOf(() => optionalLine(value))).toEqual({ cause: "notText" });
  });
});

test("a whole number may be either end of its range, and nothing past or between", () => {
  expect([1, 20].map((value) => wholeNumber(value, 1, 20))).toEqual([1, 20]);
  for (const value of [0, 21, 1.5, NaN, Infinity, "3", null, undefined]) {
    const refusal = { cause: "outOfRange", value: String(value), min: 1, max: 20 };
    expect(refusalOf(() => wholeNumber(value, 1, 20))).toEqual(refusal);
  }
});

test("a list may be left out, but a lone string is not one", () => {
  expect([listOf(undefined, "using"), listOf(["a"], "using")]).toEqual([[], ["a"]]);
  expect(refusalOf(() => listOf("Rope", "using"))).toEqual({ cause: "notList", option: "using" });
});

describe("naming traits", () => {
  const [rope, epee, decoy] = [
    { id: "id1", name: "Rope" },
    { id: "id2", name: "Épée " },
    { id: "id3", name: "id1" },
  ];

  test("takes an id, or a name in any case and either spelling of its accents", () => {
    expect(pickTraits([rope, epee], ["id2", " ROPE "])).toEqual([epee, rope]);
    expect(pickTraits([rope, epee], ["e\u0301pe\u0301e"])).toEqual([epee]);
  });

  test("gives a trait once, however often it is named", () => {
    expect(pickTraits([rope, epee], ["rope", "id1", "Rope"])).toEqual([rope]);
  });

  test("prefers an id to a name that looks like it", () => {
    expect(pickTraits([decoy, rope], ["id1"])).toEqual([rope]);
  });

  test("refuses a name that no trait has, or that two share", () => {
    const twin = { id: "id4", name: "rope" };
    expect(refusalOf(() => pickTraits([rope], ["Rop"]))).toEqual({ cause: "unknownTrait", name: "Rop" });
    expect(refusalOf(() => pickTraits([rope, twin], ["Rope"]))).toEqual({ cause: "ambiguousTrait", name: "Rope" });
    expect(pickTraits([rope, twin], ["id4"])).toEqual([twin]);
  });
});

test("toggling changes whether one entry is listed, and leaves the others in order", () => {
  holds(
    fc.property(fc.uniqueArray(fc.nat(8)), fc.nat(8), (list, entry) => {
      const others = (entries) => entries.filter((other) => other !== entry);
      expect(toggled(list, entry).includes(entry)).toBe(!list.includes(entry));
      expect(others(toggled(list, entry))).toEqual(others(list));
    }),
  );
});
