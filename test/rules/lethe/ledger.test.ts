import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  canUndo,
  confirmedEntries,
  effectiveEntries,
  nextOrder,
  pendingActions,
  replayLedger,
} from "../../../src/lethe/rules/ledger.ts";
import { holds, reordered } from "../support.ts";

const TRAITS = ["noun", "adjective", "verb"];
const BLANK = {
  kind: "action",
  cancelled: false,
  promptId: "",
  faces: [],
  pushed: false,
  placement: [],
  trackSize: 8,
  carry: false,
};

const push = (cost, changes = {}) => ({ pushed: true, faces: [1, cost], placement: [1], ...changes });
const plain = () => ({ faces: [6], placement: [0] });
const forget = (trait) => ({ kind: "forget", traitId: trait, traitName: trait });
const restore = (trait) => ({ kind: "restore", traitId: trait });
const set = (value) => ({ kind: "set", oblivion: value });

/** Entries confirmed in the order given, with the ids "1", "2" and so on. */
const ledger = (...entries) =>
  entries.map((entry, index) => ({ ...BLANK, id: String(index + 1), time: index, order: index + 1, ...entry }));

const ids = (entries) => entries.map(({ id }) => id);

function summary(entries) {
  const { oblivion, forgotten, owed, lost } = replayLedger(entries, TRAITS);
  return { oblivion, forgotten: TRAITS.filter((trait) => forgotten.has(trait)), owed: owed.length, lost };
}

/** Plays legal moves on a paper sheet, and gives the ledger they make and the sheet after each. */
function playOnPaper(moves) {
  let sheet = { oblivion: 0, forgotten: [], owed: 0, lost: false };
  const entries = [];
  const sheets = [sheet];
  for (const { kind, number, size, carry } of moves) {
    const next = { ...sheet };
    const remembered = TRAITS.filter((trait) => !sheet.forgotten.includes(trait));
    if (kind === "restore" && sheet.forgotten.length > 0) {
      const trait = sheet.forgotten[number % sheet.forgotten.length];
      entries.push(restore(trait));
      next.forgotten = sheet.forgotten.filter((other) => other !== trait);
    } else if (sheet.lost) {
      continue;
    } else if (sheet.owed) {
      const trait = remembered[number % remembered.length];
      entries.push(forget(trait));
      next.forgotten = TRAITS.filter((other) => other === trait || !remembered.includes(other));
      next.owed--;
    } else if (kind === "push") {
      entries.push(push(number, { trackSize: size, carry }));
      while (next.oblivion >= size) next.oblivion--;
      for (let mark = 0; mark < number; mark++) {
        if (next.oblivion < size - 1) next.oblivion += !next.owed || carry ? 1 : 0;
        else if (!next.owed) Object.assign(next, { oblivion: 0, owed: 1 });
      }
    } else {
      entries.push(kind === "set" ? set(number) : plain());
      if (kind === "set") next.oblivion = number;
    }
    sheet = { ...next, lost: next.forgotten.length === 3 };
    sheets.push(sheet);
  }
  return { entries: ledger(...entries), sheets };
}

const anyLife = fc
  .array(
    fc.record({
      kind: fc.constantFrom("push", "push", "push", "push", "push", "plain", "set", "restore"),
      number: fc.integer({ min: 1, max: 6 }),
      size: fc.constantFrom(4, 8, 8, 12),
      carry: fc.boolean(),
    }),
    { maxLength: 40, size: "max" },
  )
  .map(playOnPaper);

describe("any life", () => {
  test("reads at every step as it does on paper, though the size and carry change", () => {
    const endings = new Set();
    holds(
      fc.property(anyLife, ({ entries, sheets }) => {
        expect(sheets.map((_, step) => summary(entries.slice(0, step)))).toEqual(sheets);
        endings.add(sheets.at(-1).forgotten.length);
      }),
    );
    expect(endings).toEqual(new Set([0, 1, 2, 3]));
  });

  test("reads the same in whatever order its entries are stored", () => {
    holds(
      fc.property(reordered(anyLife.map(({ entries }) => entries)), ([some, same]) => {
        expect(replayLedger(same, TRAITS)).toEqual(replayLedger(some, TRAITS));
      }),
    );
  });

  test("can undo only its latest push, which puts the sheet back as it was before", () => {
    holds(
      fc.property(anyLife, ({ entries, sheets }) => {
        const memory = replayLedger(entries, TRAITS);
        const last = entries.findLast(({ pushed, kind }) => pushed || kind === "set" || kind === "restore");
        const undoable = entries.filter((entry) => entry.pushed && canUndo(entry, memory));
        expect(undoable).toEqual(last?.pushed ? [last] : []);
        for (const entry of undoable) {
          const step = entries.indexOf(entry);
          expect(summary(entries.with(step, { ...entry, order: 0 }))).toEqual(sheets[step]);
        }
      }),
    );
  });
});

test("a push that is unconfirmed or cancelled costs nothing, and cannot be undone", () => {
  const entries = ledger(push(3, { order: 0 }), push(4, { cancelled: true }), push(5, { order: 0, cancelled: true }));
  expect(summary(entries).oblivion).toBe(0);
  expect([ids(pendingActions(entries)), ids(confirmedEntries(entries))]).toEqual([["1"], []]);
  expect(entries.some((entry) => canUndo(entry, replayLedger(entries, TRAITS)))).toBe(false);
});

test("an action without a push can be undone at any time", () => {
  const entries = ledger(plain(), push(3), set(1));
  expect(canUndo(entries[0], replayLedger(entries, TRAITS))).toBe(true);
});

test("pushes are charged in the order confirmed, not the order rolled", () => {
  const entries = ledger(push(2, { order: 9 }), push(6), push(3));
  expect(Object.fromEntries(replayLedger(entries, TRAITS).pushes)).toEqual({
    2: { before: 0, cost: 6, after: 6, filled: false, size: 8, traitName: "" },
    3: { before: 6, cost: 3, after: 0, filled: true, size: 8, traitName: "" },
    1: { before: 0, cost: 2, after: 2, filled: false, size: 8, traitName: "" },
  });
  expect([nextOrder(entries), nextOrder([])]).toEqual([10, 1]);
});

test("two pushes of 2 confirmed together at 5 of 8 are both charged, and a trait is owed", () => {
  const entries = ledger(set(5), push(2), push(2, { order: 2 }));
  expect(replayLedger(entries, TRAITS)).toMatchObject({ oblivion: 0, owed: [{ id: "3" }] });
});

test("a choice pays the oldest debt, and one of a trait already gone pays nothing", () => {
  const memory = replayLedger(ledger(push(6), push(6), push(6), push(6), forget("verb"), forget("verb")), TRAITS);
  expect([ids(memory.owed), [...memory.forgotten.keys()]]).toEqual([["4"], ["verb"]]);
  expect(memory.pushes.get("2").traitName).toBe("verb");
});

test("a choice from before an undo takes nothing when the push is confirmed again", () => {
  const entries = ledger(set(7), push(6, { order: 4 }), forget("verb"));
  expect(summary(entries)).toEqual({ oblivion: 0, forgotten: [], owed: 1, lost: false });
});

test("the Lost owe nothing more, and come back with a restored trait", () => {
  const life = [...TRAITS.flatMap((trait) => [set(7), push(1), forget(trait)]), set(7), push(1)];
  expect(summary(ledger(...life))).toMatchObject({ owed: 0, lost: true });
  expect(summary(ledger(...life, restore("noun")))).toMatchObject({
    forgotten: ["adjective", "verb"],
    owed: 0,
    lost: false,
  });
});

test("a survivor with traits still to write is not Lost", () => {
  expect(replayLedger(ledger(set(7), push(1), forget("noun")), ["noun"]).lost).toBe(false);
  expect(replayLedger(ledger(set(1)), []).lost).toBe(false);
});

test("of two rolls for one prompt only the first stands, and cancelling it does not let in the second", () => {
  const rolls = (first) => ledger({ promptId: "p", ...first }, { promptId: "p" }, { promptId: "q" }, plain(), plain());
  expect(ids(effectiveEntries(rolls({})))).toEqual(["1", "3", "4", "5"]);
  expect(ids(effectiveEntries(rolls({ cancelled: true })))).toEqual(["3", "4", "5"]);
});
