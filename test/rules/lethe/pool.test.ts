import { expect, test } from "vitest";
import { canPush, checkThreats, poolSize, threatsWithoutDie } from "../../../src/lethe/rules/pool.ts";
import { refusalOf } from "../support.ts";

const TRAITS = [0, 1, 2, 3];

test.each([false, true])("each trait gives a die, and a push one more (fourth die: %s)", (fourthDie) => {
  expect(TRAITS.map((traits) => poolSize(traits, false, fourthDie))).toEqual([0, 1, 2, 3]);
  expect([0, 1, 2].map((traits) => poolSize(traits, true, fourthDie))).toEqual([1, 2, 3]);
});

test("with three traits nobody can push, unless the world allows a fourth die", () => {
  expect(TRAITS.map((traits) => canPush(traits, false))).toEqual([true, true, true, false]);
  expect(refusalOf(() => poolSize(3, true, false))).toEqual({ cause: "cannotPush" });
  expect([canPush(3, true), poolSize(3, true, true)]).toEqual([true, 4]);
});

test("a stray fourth trait gives no fourth die", () => {
  expect(poolSize(4, false, true)).toBe(3);
});

test("threats beyond the dice go without one", () => {
  expect([0, 1, 2, 3, 4].map((dice) => threatsWithoutDie(dice, 3))).toEqual([3, 2, 1, 0, 0]);
});

test("an action has 1 to 12 threats, kept in order, repeats too", () => {
  expect(checkThreats([" Fire ", "Flood", "Fire"])).toEqual(["Fire", "Flood", "Fire"]);
  expect(checkThreats(Array(12).fill("Fire"))).toHaveLength(12);
});

test.each([
  ["none given", undefined, "noThreats"],
  ["an empty list", [], "noThreats"],
  ["thirteen", Array(13).fill("Fire"), "tooManyThreats"],
  ["a lone string", "Fire", "notList"],
  ["a blank one", ["Fire", " "], "blankThreat"],
  ["a gap in the list", Array(1), "blankThreat"],
  ["a number", [6], "notText"],
  ["501 characters", ["x".repeat(501)], "tooLong"],
])("threats are refused with the cause: %s", (_, threats, cause) => {
  expect(refusalOf(() => checkThreats(threats))).toMatchObject({ cause });
});
