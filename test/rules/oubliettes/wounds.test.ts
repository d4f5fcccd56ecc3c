import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  countsAsWound,
  drawLots,
  nextClaimOrder,
  scarClearedBy,
  surplusClaimants,
  woundBearers,
} from "../../../src/oubliettes/rules/wounds.ts";
import { holds, product, range, reordered } from "../support.ts";

test("a bonus out of use always counts as a wound, and a scar only if the world says so", () => {
  const counts = (scarsAreWounds) => ["rope", ""].map((bonus) => countsAsWound({ bonus }, scarsAreWounds));
  expect([counts(true), counts(false)]).toEqual([
    [true, true],
    [true, false],
  ]);
});

describe("a scar", () => {
  const roll = (changes) => ({
    id: "roll",
    countStatus: "counted",
    success: true,
    audience: [],
    scars: ["limp"],
    ...changes,
  });

  test("is shed by a counted, public success with it in use, and by no other roll", () => {
    const rolls = product<unknown>([
      ["counted", "void", "extra", "outside", "late"],
      [true, false],
      [[], ["gm"]],
      [[], ["cough"], ["cough", "limp"]],
    ]).map(([countStatus, success, audience, scars]) => roll({ countStatus, success, audience, scars }));
    expect(rolls.filter((one) => scarClearedBy("limp", "", [one]))).toEqual([roll({ scars: ["cough", "limp"] })]);
  });

  test("comes back when that roll is voided or flipped, unless another shed it too", () => {
    expect(scarClearedBy("limp", "roll", [roll({ countStatus: "void" })])).toBe("");
    expect(scarClearedBy("limp", "roll", [roll({ success: false })])).toBe("");
    expect(scarClearedBy("limp", "roll", [roll({ countStatus: "void" }), roll({ id: "next" })])).toBe("next");
  });

  test("is shed by a success between scenes, though that is not counted", () => {
    expect(scarClearedBy("limp", "", [roll({ countStatus: "late", afterEnd: true })])).toBe("roll");
  });

  test("that was shed before this scene stays shed", () => {
    expect(scarClearedBy("limp", "earlier", [roll({ success: false })])).toBe("earlier");
  });
});

const candidate = (id, changes = {}) => ({
  id,
  hasWound: false,
  chosenOrder: 0,
  volunteeredOrder: 0,
  sparedOrder: 0,
  ...changes,
});

const anyParty = fc
  .array(
    fc.record({
      hasWound: fc.constantFrom(false, false, true),
      chosenOrder: fc.nat(2),
      volunteeredOrder: fc.nat(2),
      sparedOrder: fc.constantFrom(0, 0, 1, 2),
    }),
    {
      maxLength: 8,
    },
  )
  .map((claims) => claims.map((claim, seat) => candidate(`delver${seat}`, claim)));

describe("the bearers of a scene's wounds", () => {
  test("are those who took one, then the named, then volunteers as they spoke", () => {
    const party = [
      candidate("silent"),
      candidate("second", { volunteeredOrder: 3 }),
      candidate("first", { volunteeredOrder: 2 }),
      candidate("spared", { volunteeredOrder: 1, sparedOrder: 1 }),
      candidate("named", { chosenOrder: 9, volunteeredOrder: 8 }),
      candidate("took", { hasWound: true }),
    ];
    const line = ["took", "named", "first", "second"];
    for (const wounds of range(1, 6)) expect(woundBearers(wounds, party)).toEqual(line.slice(0, wounds));
  });

  test("are different delvers, as many as are willing and needed, in any seating", () => {
    holds(
      fc.property(reordered(anyParty), fc.nat(8), ([party, reseated], wounds) => {
        const bearers = woundBearers(wounds, party);
        const taken = party.filter(({ hasWound }) => hasWound).map(({ id }) => id);
        const willing = party
          .filter((one) => one.hasWound || Math.max(one.chosenOrder, one.volunteeredOrder) > one.sparedOrder)
          .map(({ id }) => id);
        expect(willing).toEqual(expect.arrayContaining(bearers));
        expect(bearers).toEqual(expect.arrayContaining(taken));
        expect(bearers).toHaveLength(Math.max(taken.length, Math.min(wounds, willing.length)));
        expect(new Set(bearers).size).toBe(bearers.length);
        expect(new Set(woundBearers(wounds, reseated))).toEqual(new Set(bearers));
      }),
    );
  });
});

test("a spared delver can volunteer again, behind those who were there already", () => {
  const party = [
    candidate("spared", { volunteeredOrder: 1, sparedOrder: 2 }),
    candidate("other", { volunteeredOrder: 3 }),
  ];
  party[0].volunteeredOrder = nextClaimOrder(party, 2);
  expect([woundBearers(1, party), surplusClaimants(1, party)]).toEqual([["other"], ["spared"]]);
});

describe("lots", () => {
  test("fill just the free wounds, alike for two GMs, and fall on the spared last", () => {
    holds(
      fc.property(reordered(anyParty), fc.nat(8), fc.string(), ([party, reseated], wounds, seed) => {
        const bearers = woundBearers(wounds, party);
        const drawn = drawLots(wounds, party, seed);
        const all = [...bearers, ...drawn];
        expect(new Set(all).size).toBe(all.length);
        expect(all).toHaveLength(Math.max(bearers.length, Math.min(wounds, party.length)));
        expect(drawLots(wounds, reseated, seed)).toEqual(drawn);
        const drewSpared = party.some(({ id, sparedOrder }) => sparedOrder && drawn.includes(id));
        expect(drewSpared && party.some(({ id, sparedOrder }) => !sparedOrder && !all.includes(id))).toBe(false);
      }),
    );
  });

  test("are fair: over 12,000 scenes, each pair out of four is drawn about one time in six", () => {
    const party = ["a", "b", "c", "d"].map((letter) => candidate(letter.padStart(16, "x")));
    const pairs = range(1, 12_000).map((scene) =>
      drawLots(2, party, `run-0-${1_700_000_000_000 + scene}`)
        .sort()
        .join(),
    );
    const counts = [...new Set(pairs)].map((pair) => pairs.filter((other) => other === pair).length);
    expect(counts).toHaveLength(6);
    // Four standard deviations.
    for (const count of counts) expect(Math.abs(count - 2000)).toBeLessThan(165);
  });
});
