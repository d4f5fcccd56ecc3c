import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { actionsLeft, judge, judgeEnded, tally, whoseTurn } from "../../../src/oubliettes/rules/tally.ts";
import { holds, range, reordered, sequences } from "../support.ts";

const GM = { id: "gm", isGM: true };
const PLAYER = { id: "player", isGM: false };

const tableWith = (changes = {}) => ({
  party: ["a", "b"],
  allowance: 3,
  flipped: {},
  counted: {},
  revealed: {},
  ...changes,
});

/** Actions in the order given, with the ids "0", "1" and so on. A letter is a success by that delver. */
const played = (actions) =>
  [...actions].map((action, time) => ({
    id: String(time),
    time,
    kind: "roll",
    success: true,
    faces: [],
    scars: [],
    audience: [],
    ...(typeof action === "string" ? { delver: action } : action),
  }));

const statuses = (actions, changes?) =>
  judge(played(actions), tableWith(changes)).map(({ countStatus }) => countStatus);

const anyActions = fc
  .array(
    fc.record({
      delver: fc.constantFrom("a", "b", "c"),
      success: fc.boolean(),
      audience: fc.constantFrom([], ["gm"], ["gm", "player"], ["other"]),
    }),
    { maxLength: 14, size: "max" },
  )
  .map(played);
const byAction = fc.dictionary(fc.nat(13).map(String), fc.boolean(), { maxKeys: 4 });
const anyTable = fc.record({
  party: fc.shuffledSubarray(["a", "b", "c"]),
  allowance: fc.integer({ min: 1, max: 4 }),
  flipped: byAction,
  counted: byAction,
  revealed: byAction,
});

describe("which actions count", () => {
  test("a participant's first few, and nobody else's, in every order of six actions", () => {
    for (const order of sequences(["a", "b", "c"], 6)) {
      const wanted = order.map((delver, index) => {
        if (delver === "c") return "outside";
        return order.slice(0, index).filter((earlier) => earlier === delver).length < 2 ? "counted" : "extra";
      });
      expect(statuses(order, { allowance: 2 })).toEqual(wanted);
    }
  });

  test("voiding one gives its place to the next", () => {
    expect(statuses("aaa", { allowance: 1, counted: { 0: false } })).toEqual(["void", "counted", "extra"]);
  });

  test("the GM can count one past the allowance or from outside, and that unseats no other", () => {
    expect(statuses("aac", { allowance: 1, counted: { 1: true, 2: true } })).toEqual(["counted", "counted", "counted"]);
  });

  test("a flip turns the result over and keeps the dice", () => {
    const actions = played([true, false, true].map((success) => ({ delver: "a", success, faces: [success ? 6 : 1] })));
    expect(judge(actions, tableWith({ flipped: { 0: true, 1: true, 2: false } }))).toMatchObject([
      { success: false, flipped: true, faces: [6] },
      { success: true, flipped: true, faces: [1] },
      { success: true, flipped: false, faces: [6] },
    ]);
  });

  test("the order in which records arrive changes nothing", () => {
    holds(
      fc.property(reordered(anyActions), anyTable, ([some, same], table) => {
        expect(judge(same, table)).toEqual(judge(some, table));
      }),
    );
  });
});

describe("the tally", () => {
  test("is what a scorekeeper gets by going through each delver's actions", () => {
    holds(
      fc.property(anyActions, anyTable, fc.constantFrom(GM, PLAYER), (actions, table, viewer) => {
        const wanted = { players: table.party.length, actions: 0, successes: 0, hidden: 0, left: 0 };
        for (const delver of ["a", "b", "c"]) {
          const tokens = table.party.includes(delver) ? range(1, table.allowance) : [];
          for (const { id, success, audience } of actions.filter((action) => action.delver === delver)) {
            if (!(table.counted[id] ?? tokens.length > 0)) continue;
            tokens.pop();
            wanted.actions++;
            const isKnown = viewer === GM || table.revealed[id] || ["", "gm,player"].includes(audience.join());
            if (!isKnown) wanted.hidden++;
            else if (table.flipped[id] ? !success : success) wanted.successes++;
          }
          wanted.left += tokens.length;
        }
        expect(tally(judge(actions, table), table, viewer)).toEqual(wanted);
      }),
    );
  });

  test("tells a player nothing of the results hidden from them", () => {
    holds(
      fc.property(anyActions, anyTable, (actions, table) => {
        const isHidden = ({ id, audience }) => audience.length === 1 && !table.revealed[id];
        const otherwise = actions.map((action) =>
          isHidden(action) ? { ...action, success: !action.success } : action,
        );
        expect(tally(judge(otherwise, table), table, PLAYER)).toEqual(tally(judge(actions, table), table, PLAYER));
      }),
    );
  });

  test("keeps even a GM waiting for dice that are still rolling", () => {
    const table = tableWith();
    const wanted = { players: 2, actions: 2, successes: 1, hidden: 1, left: 4 };
    expect(tally(judge(played("ab"), table), table, GM, (id) => id === "1")).toEqual(wanted);
  });

  test("gives a latecomer every action, and nobody fewer than none", () => {
    const actions = judge(played("aaaa"), tableWith({ counted: { 3: true } }));
    expect(["a", "b"].map((delver) => actionsLeft(actions, delver, 3))).toEqual([0, 3]);
  });
});

describe("an ended scene", () => {
  test("shows everyone the GM's tally, which no later roll changes", () => {
    holds(
      fc.property(anyActions, anyTable, fc.nat(14), (actions, table, inTime) => {
        const frozen = actions.slice(0, inTime);
        const ended = judgeEnded(frozen, actions, table);
        expect(tally(ended, table, PLAYER)).toEqual(tally(judge(frozen, table), table, GM));
        expect(ended.map(({ id }) => id)).toEqual(actions.map(({ id }) => id));
        expect(ended.filter(({ countStatus }) => countStatus === "late")).toMatchObject(actions.slice(inTime));
      }),
    );
  });

  test("keeps hidden a private roll that did not count", () => {
    const frozen = played(["a", "c"].map((delver) => ({ delver, audience: ["gm"] })));
    expect(judgeEnded(frozen, [], tableWith()).map(({ audience }) => audience)).toEqual([[], ["gm"]]);
  });
});

test.each([
  ["", "a"],
  ["a", "b"],
  ["abc", "a"],
  ["b", "c"],
  ["ax", "b"],
  ["bba", "c"],
  ["bbcca", "a"],
  ["aaba", "c"],
  ["abcabc", undefined],
])("after the actions %j of a, b and c, with two each, the turn is with %s", (actions, next) => {
  const table = tableWith({ party: ["a", "b", "c"], allowance: 2 });
  expect(whoseTurn(judge(played(actions), table), table)).toBe(next);
});
