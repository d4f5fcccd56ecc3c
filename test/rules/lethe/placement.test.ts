import { describe, expect, test } from "vitest";
import {
  facesOnThreats,
  isLegalPlacement,
  nextDie,
  place,
  placeHighest,
  placementError,
  pushCost,
  withForced,
} from "../../../src/lethe/rules/placement.ts";
import { product, range, sequences, throwsOf } from "../support.ts";
import { fullPlacements } from "./placements.ts";

describe("a legal placement", () => {
  test.each(product([range(0, 4), range(1, 4)]))(
    "of %i dice on %i threats is one reached by placing all one can",
    (dice, threats) => {
      const legal = sequences([null, ...range(-1, dice)], threats).filter((placement) =>
        isLegalPlacement(dice, placement),
      );
      expect(new Set(legal.map(String))).toEqual(new Set(fullPlacements(dice, threats).map(String)));
    },
  );

  test("needs a threat", () => {
    expect([0, 1].map((dice) => isLegalPlacement(dice, []))).toEqual([false, false]);
  });

  test.each([
    [[0, 0], "dieTwice"],
    [[0, null], "diceUnplaced"],
    [[0, 2], "noSuchDie"],
    [[0, 0.5], "noSuchDie"],
    [[0, "1"], "noSuchDie"],
    [[0, undefined], "noSuchDie"],
    [Array(2), "noSuchDie"],
  ])("of two dice is not %j: %s", (placement, cause) => {
    expect(placementError(2, placement)).toBe(cause);
  });
});

describe("a push", () => {
  test("costs the lowest placed die, for every throw and placement of up to three", () => {
    for (const [dice, threats] of product([range(1, 3), range(1, 4)])) {
      for (const [faces, placement] of product([throwsOf(dice), fullPlacements(dice, threats)])) {
        const lowest = range(1, 6).find((face) => placement.some((die) => faces[die] === face));
        expect(pushCost(faces, placement)).toBe(lowest);
      }
    }
  });

  test("with 6, 6, 1 on two threats costs 6 for safety and 1 for taking a hit", () => {
    expect([pushCost([6, 6, 1], [0, 1]), pushCost([6, 6, 1], [0, 2])]).toEqual([6, 1]);
  });

  test("costs nothing for a threat with no die", () => {
    expect(facesOnThreats([5, 3], [1, null, 0])).toEqual([3, 0, 5]);
    expect([pushCost([5, 3], [1, null, 0]), pushCost([], [null])]).toEqual([3, 0]);
  });
});

test("placing the highest dice is legal, and no placement is safer", () => {
  for (const [dice, threats] of product([range(0, 4), range(1, 3)])) {
    const options = fullPlacements(dice, threats);
    for (const faces of throwsOf(dice)) {
      const safety = (placement) => placement.reduce((sum, die) => sum + (faces[die] ?? 0), 0);
      const chosen = placeHighest(faces, threats);
      expect(options.map(String)).toContain(String(chosen));
      expect(safety(chosen)).toBe(Math.max(...options.map(safety)));
    }
  }
  expect(placeHighest([2, 6, 4], 4)).toEqual([1, 2, 0, null]);
});

test("a moved die swaps places with whatever was there, from every position of three dice on three threats", () => {
  const dice = [0, 1, 2];
  const positions = sequences([null, ...dice], 3).filter((row) =>
    dice.every((die) => row.indexOf(die) === row.lastIndexOf(die)),
  );
  const whereIs = (row, die) => (row.includes(die) ? row.indexOf(die) : null);
  for (const before of positions) {
    for (const [moving, target] of product([dice, [null, 0, 1, 2]])) {
      const spots = dice.map((die) => {
        if (die === moving) return target;
        return target !== null && before[target] === die ? whereIs(before, moving) : whereIs(before, die);
      });
      expect(place(Object.freeze(before), moving, target)).toEqual([0, 1, 2].map((threat) => whereIs(spots, threat)));
    }
  }
});

describe("a forced placement", () => {
  test.each(product([range(1, 3), range(1, 3)]))(
    "of %i dice on %i threats is made exactly when every way of placing them comes to the same",
    (dice, threats) => {
      const none = range(1, threats).map(() => null);
      for (const faces of throwsOf(dice)) {
        const results = new Set(fullPlacements(dice, threats).map((way) => String(facesOnThreats(faces, way))));
        expect(isLegalPlacement(dice, withForced(faces, none))).toBe(results.size === 1);
      }
    },
  );

  test("takes the last die to the last threat, and otherwise the highest is next", () => {
    expect(withForced([2, 6, 4], [1, null, 2])).toEqual([1, 0, 2]);
    expect([nextDie([2, 6, 4], [null, 1]), nextDie([2, 6, 4], [0, 1])]).toEqual([2, undefined]);
  });
});
