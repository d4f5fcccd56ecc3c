import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { campaignFails, longestWaiting, woundsFromFailure } from "../../../src/oubliettes/rules/campaign.ts";
import { moveTo } from "../../../src/story/rules/order.ts";
import { holds, product, range, sequences } from "../support.ts";

const PARTIES = range(0, 5).flatMap((size) => sequences([0, 1, 2, 3], size));

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

// With nobody unwounded, more wounds than delvers means that somebody has a second.
const isLost = (party) => !party.includes(0) && sum(party) > party.length;

test("the campaign is lost once nobody is unwounded and somebody has a second wound", () => {
  expect(PARTIES.filter(campaignFails)).toEqual(PARTIES.filter(isLost));
  expect([[], [1], [2], [1, 1], [3, 0], [2, 1]].map(campaignFails)).toEqual([false, false, true, false, false, true]);
});

test("the warning names the fewest wounds with which any one failed scene would lose it", () => {
  for (const party of PARTIES) {
    const fatal = sequences([0, 1], party.length).filter((dealt) =>
      isLost(party.map((wounds, seat) => wounds + dealt[seat])),
    );
    const fewest = isLost(party) || fatal.length === 0 ? null : Math.min(...fatal.map(sum));
    expect(woundsFromFailure(party), party.join()).toBe(fewest);
  }
});

describe("goals", () => {
  const goal = (lastAdvanced, achieved = false) => ({ lastAdvanced, achieved });

  test("the one named is unachieved and has waited longest, in the earliest seat on a tie", () => {
    holds(
      fc.property(fc.array(fc.record({ lastAdvanced: fc.nat(5), achieved: fc.boolean() })), (goals) => {
        const seated = [...goals];
        const [first] = range(0, 5).flatMap((scene) =>
          seated.filter((goal) => !goal.achieved && goal.lastAdvanced === scene),
        );
        const waiting = longestWaiting(goals, 6);
        expect(waiting?.goal).toBe(first);
        expect(waiting?.scenes).toBe(first && 6 - first.lastAdvanced);
        expect(goals).toEqual(seated);
      }),
    );
  });

  test("a chance is due from the second scene after anybody's last", () => {
    const goals = [goal(0), goal(4, true)];
    expect([4, 5, 6, 7].map((scene) => longestWaiting(goals, scene).due)).toEqual([false, false, true, true]);
    expect([1, 2].map((scene) => longestWaiting([goal(0)], scene).due)).toEqual([false, true]);
  });
});

test("a moved entry lands where it is put, or at the nearer end, and the others keep their order", () => {
  const order = [0, 1, 2, 3];
  for (const [entry, position] of product([order, range(-2, 6)])) {
    const result = moveTo(order, entry, position);
    expect(result.indexOf(entry)).toBe(Math.min(3, Math.max(0, position)));
    expect(result.toSpliced(result.indexOf(entry), 1)).toEqual(order.toSpliced(entry, 1));
  }
});
