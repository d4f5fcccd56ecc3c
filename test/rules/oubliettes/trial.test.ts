import { expect, test } from "vitest";
import { CHANCE, diceFor, FORMULA, trialMode, trialSucceeds } from "../../../src/oubliettes/rules/trial.ts";
import { throwsOf } from "../support.ts";

test.each([
  // The mode, its formula, its dice, and how many of them must show 4, 5 or 6.
  ["plain", "1d6", 1, 1],
  ["good", "2d6kh", 2, 1],
  ["bad", "2d6kl", 2, 2],
])("a %s trial rolls %s, and every throw is judged by the rule", (mode, formula, dice, needed) => {
  const throws = throwsOf(dice);
  const winners = throws.filter((faces) => faces.filter((face) => [4, 5, 6].includes(face)).length >= needed);
  expect([FORMULA[mode], diceFor(mode)]).toEqual([formula, dice]);
  expect(throws.filter((faces) => trialSucceeds(mode, faces))).toEqual(winners);
  expect(CHANCE[mode]).toBe(winners.length / throws.length);
  expect(trialSucceeds(mode, [])).toBe(false);
});

test.each([
  ["cancel", "plain"],
  ["bad", "bad"],
  ["good", "good"],
])("with the setting at %s, a bonus and a flaw together make a %s trial", (clash, both) => {
  expect(trialMode(true, true, clash)).toBe(both);
  expect(trialMode(true, false, clash)).toBe("good");
  expect(trialMode(false, true, clash)).toBe("bad");
  expect(trialMode(false, false, clash)).toBe("plain");
});
