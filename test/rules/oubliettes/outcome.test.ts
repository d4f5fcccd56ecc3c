import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { nextOutcome, sceneOdds, sceneResult, thresholds } from "../../../src/oubliettes/rules/outcome.ts";
import { holds, product, range, throwsOf } from "../support.ts";

const NAMES = ["failure", "draw", "win", "bigWin"];

/** The game's table, in whole numbers. */
function byTheBook(players, successes) {
  if (successes < players) return "failure";
  if (successes < players + players) return "draw";
  return successes * 2 < players * 5 ? "win" : "bigWin";
}

describe("for every party of 1 to 20", () => {
  const cases = product([range(1, 20), range(0, 60)]);

  test("the outcome follows the game's table, and each success short of a draw is a wound", () => {
    for (const [players, successes] of cases) {
      const wounds = range(1, players).filter((player) => player > successes).length;
      expect(sceneResult(players, successes)).toEqual({ outcome: byTheBook(players, successes), wounds });
    }
  });

  test("each threshold is the first count to reach its outcome", () => {
    for (const players of range(1, 20)) {
      const first = (name) => range(0, 60).find((successes) => byTheBook(players, successes) === name);
      expect(thresholds(players)).toEqual(Object.fromEntries(NAMES.map((name) => [name, first(name)])));
    }
  });

  test("the next outcome is the first that more successes would bring", () => {
    for (const [players, successes] of cases) {
      const more = range(1, 60).find((more) => byTheBook(players, successes + more) !== byTheBook(players, successes));
      expect(nextOutcome(players, successes)).toEqual(
        more ? { outcome: byTheBook(players, successes + more), more } : null,
      );
    }
  });
});

test("three players need 8 for a BIG win", () => {
  expect([7, 8].map((successes) => sceneResult(3, successes).outcome)).toEqual(["win", "bigWin"]);
});

describe("the odds", () => {
  test.each([
    [1, "plain", [12.5, 37.5, 37.5, 12.5]],
    [1, "good", [1.56, 14.06, 42.19, 42.19]],
    [1, "bad", [42.19, 42.19, 14.06, 1.56]],
    [3, "plain", [8.98, 65.62, 23.44, 1.95]],
    [3, "good", [0.13, 16.44, 53.39, 30.03]],
    [3, "bad", [60.07, 38.93, 0.99, 0.01]],
    [4, "plain", [7.3, 73.32, 17.46, 1.93]],
    [4, "good", [0.04, 15.73, 45.17, 39.07]],
    [4, "bad", [64.88, 34.84, 0.27, 0]],
  ])("of a fresh scene for %i, all %s, are the published ones", (players, mode, percents) => {
    const odds = sceneOdds(players, 0, Array(players * 3).fill(mode));
    NAMES.forEach((name, index) => expect(Math.abs(odds[name] * 100 - percents[index]), name).toBeLessThan(0.00501));
  });

  const modes = (maxLength) => fc.array(fc.constantFrom("plain", "good", "bad"), { maxLength });

  function share(players, successes, trials: boolean[][]) {
    const endings = product(trials).map((results) => byTheBook(players, successes + results.filter(Boolean).length));
    return NAMES.map((name) => expect.closeTo(endings.filter((ending) => ending === name).length / endings.length, 12));
  }

  const resultsOf = (mode, falls: number[][]) =>
    falls.map(([a, b]) => ({ plain: a > 3, good: a > 3 || b > 3, bad: a > 3 && b > 3 })[mode]);

  test("of three mixed trials are the share of all 46,656 throws", () => {
    const remaining = ["plain", "good", "bad"];
    const trials = remaining.map((mode) => resultsOf(mode, throwsOf(2)));
    expect(NAMES.map((name) => sceneOdds(1, 0, remaining)[name])).toEqual(share(1, 0, trials));
  });

  test("of any scene under way are the share of all the ways it can go on", () => {
    // A die is low or high with equal chance, so one face can stand for each half.
    const falls = product([
      [1, 6],
      [1, 6],
    ]);
    holds(
      fc.property(fc.integer({ min: 1, max: 4 }), fc.nat(10), modes(5), (players, successes, remaining) => {
        const odds = sceneOdds(players, successes, remaining);
        const trials = remaining.map((mode) => resultsOf(mode, falls));
        expect(NAMES.map((name) => odds[name])).toEqual(share(players, successes, trials));
      }),
    );
  });

  test("add up to one at the limit of 20 delvers with 20 actions each", () => {
    const odds = Object.values(sceneOdds(20, 0, Array(400).fill("bad")));
    expect(odds.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 12);
    expect(Math.min(...odds)).toBeGreaterThan(0);
  });
});
