// The model alone, with a state of its own choosing in place of the clients.
import { isDeepStrictEqual } from "node:util";
import { expect, test, vi } from "vitest";
import { chanceFrom } from "./chance.ts";
import { firstState, OUBLIETTES } from "./oubliettes-game.ts";
import { GMS, PLAYERS } from "./people.ts";
import { allowedAfter, carriedOn, planRound } from "./rounds.ts";

vi.hoisted(() => vi.stubEnv("CROWD_PLAYERS", "8"));

test("with eight players, doubt about who has or owes a wound does not pile up", () => {
  expect(PLAYERS).toHaveLength(8);
  const chance = chanceFrom(5);
  let possible = [firstState()];
  for (let done = 0; done < 500;) {
    const round = planRound(OUBLIETTES, possible, chance, done, possible[0].cards.length > 20);
    let matching = allowedAfter(OUBLIETTES, possible, round);
    const truth = chance.pick(matching);
    for (const user of [...GMS, ...PLAYERS]) {
      const view = OUBLIETTES.expected(truth, user);
      matching = matching.filter((state) => isDeepStrictEqual(OUBLIETTES.expected(state, user), view));
    }
    possible = carriedOn(OUBLIETTES, matching);
    done += round.length;
    // Doubt within a scene ends with it. A sheet shows only the oldest debt, so one behind it can be in doubt for a while.
    const lasting = new Set(possible.map(({ wounds, debts }) => JSON.stringify([wounds, debts])));
    expect(lasting.size, `after ${done} operations`).toBeLessThanOrEqual(4);
  }
});

test("a model that cannot tell its states apart stops, and says in what they differ", () => {
  const states = Array.from({ length: 201 }, (_, scene) => ({ ...firstState(), debts: [{ delver: "Ash", scene }] }));
  expect(() => carriedOn(OUBLIETTES, states)).toThrow("cannot tell 201 states apart, which differ in: debts.");
});
