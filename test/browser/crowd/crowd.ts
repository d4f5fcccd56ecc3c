// Plays rounds of simultaneous random moves, and after each holds every client against a reference model.
import { isDeepStrictEqual } from "node:util";
import { expect, test, type Seat, type Table } from "../support/index.ts";
import { chanceFrom, type Chance } from "./chance.ts";
import { installHands } from "./hands.ts";
import { OPERATIONS, SEED } from "./options.ts";
import type { Move } from "./outcomes.ts";
import { GMS, PLAYERS } from "./people.ts";
import { allowedAfter, carriedOn, planRound, type Model } from "./rounds.ts";

/** A longer run is split into worlds of this many operations, each with the next seed. */
const SITTING = 500;

export interface Line {
  type: string;
  text: string;
}

export interface Game<State> extends Model<State> {
  setUp(gm: Seat, chance: Chance): Promise<State>;
  read(seat: Seat, user: string): Promise<object>;
  /** The round's new lines in chat, as `expected` words them. */
  news(lines: Line[], state: State): unknown;
}

/** Foundry draws only the latest hundred messages. */
const CHAT_LIMIT = 70;
/** Nobody looks at these pages, and painting them costs more than playing. */
const SMALL = { width: 400, height: 240 };

async function sit<State>(game: Game<State>, table: Table, seed: number, operations: number) {
  const chance = chanceFrom(seed);
  const users = [...GMS, ...PLAYERS];
  // Of two users making or deleting the same document, Foundry refuses the second. The system counts on that.
  table.allowError(/already exists|does not exist/);
  const join = (user: string) =>
    table.join(user, { viewport: SMALL, reducedMotion: true, prepare: (page) => page.addInitScript(installHands) });
  const seats = new Map<string, Seat>();
  for (const user of users) seats.set(user, await join(user));
  await table.rest();
  let possible = [await game.setUp(seats.get(GMS[0]), chance)];
  await table.rest();

  const look = () =>
    Promise.all(
      [...seats].map(async ([user, seat]) => {
        const [view, chat] = await Promise.all([game.read(seat, user), seat.evaluate(() => hands.readChat())]);
        return { user, view, chat };
      }),
    );
  let known = (await look())[0].chat.documents;
  const log: string[] = [];
  const counts: Record<string, number> = {};
  const count = (kind: string) => (counts[kind] = (counts[kind] ?? 0) + 1);
  let done = 0;
  let races = 0;

  async function play(round: Move<State>[], idler: string | false) {
    const [lag, jitter] = [chance.pick([0, 10, 30]), chance.pick([10, 40, 100])];
    const lines = round.map(({ user, text, act, cut }) => {
      const timing = cut ? " (cut by a reload)" : act.delay ? ` (after ${act.delay} ms)` : "";
      return `  ${user}: ${text}${timing}`;
    });
    log.push(
      [`Round ${log.length + 1}, lag ${lag} + ${jitter} ms`, ...lines, ...(idler ? [`  ${idler}: reload`] : [])].join(
        "\n",
      ),
    );
    await table.setLag(lag, jitter);
    await Promise.all(round.map(({ user, act }) => seats.get(user).evaluate((act) => hands.begin(act), act)));
    const errors = await Promise.all([
      ...round.map(async ({ user, cut }) => {
        const seat = seats.get(user);
        const error = await seat.evaluate((ms) => hands.release(ms), cut ? chance.between(0, lag + jitter) : undefined);
        if (cut) await seat.reload();
        return error && `${user}: ${error}`;
      }),
      idler && seats.get(idler).reload(),
    ]);
    expect(errors.filter(Boolean), "calls that failed").toEqual([]);
    await table.rest();
  }

  async function check(allowed: State[]) {
    const views = await look();
    const shown = (state: State) =>
      views.map(({ user, view, chat }) => {
        const news = game.news(
          chat.lines.filter(({ id }) => !(id in known)),
          state,
        );
        return { user, ...view, hidden: chat.hidden, news };
      });
    const wanted = (state: State) => users.map((user) => ({ user, ...game.expected(state, user) }));
    const misses = (state: State) => {
      const actual = shown(state);
      return wanted(state).flatMap((view, index) =>
        Object.keys(actual[index]).filter((key) => !isDeepStrictEqual(view[key], actual[index][key])),
      ).length;
    };
    const ranked = allowed.map((state) => ({ state, misses: misses(state) })).sort((a, b) => a.misses - b.misses);
    const nearest = ranked[0].state;
    expect(shown(nearest), `the clients, against the nearest of ${allowed.length} allowed states`).toEqual(
      wanted(nearest),
    );
    const [first] = views;
    const strays = views.filter(({ chat }) => !isDeepStrictEqual(chat.documents, first.chat.documents));
    expect(
      strays.map(({ user }) => user),
      `users whose documents differ from those of ${first.user}`,
    ).toEqual([]);
    // Not even a class or an attribute of a hidden card may vary with its roll.
    const markups = new Set(views.flatMap(({ chat }) => chat.hiddenMarkups));
    expect(markups.size, `hidden cards differ: ${[...markups].join()}`).toBeLessThan(2);
    known = first.chat.documents;
    return ranked.filter((entry) => entry.misses === 0).map(({ state }) => state);
  }

  try {
    while (done < operations) {
      const round = planRound(game, possible, chance, done, Object.keys(known).length > CHAT_LIMIT);
      const idler = chance.odds(0.05) && chance.pick(users.filter((user) => !round.some((move) => move.user === user)));
      await play(round, idler);
      const allowed = allowedAfter(game, possible, round);
      // At rest the documents are final, but a window may still be drawing.
      await expect(async () => void (possible = await check(allowed))).toPass({ timeout: 10_000 });
      expect(table.errors, "errors in the pages").toEqual([]);
      possible = carriedOn(game, possible);

      const reloads = [
        ...round.filter(({ cut }) => cut).map(() => "reload in mid-write"),
        ...(idler ? ["reload"] : []),
      ];
      for (const kind of [...round.map((move) => move.kind), ...reloads]) count(kind);
      done += round.length + reloads.length;
      races += round.filter((move) => round.some((other) => other !== move && other.subject === move.subject)).length;
    }
  } catch (error) {
    await test.info().attach("rounds.log", { body: log.join("\n") });
    console.log(`Seed ${seed} failed in the last of these rounds:\n${log.slice(-6).join("\n")}`);
    throw error;
  }
  const kinds = Object.keys(counts)
    .sort()
    .map((kind) => `${kind} ${counts[kind]}`);
  console.log(
    `${test.info().title} (Foundry ${table.generation}): ${done} operations in ${log.length} rounds, ` +
      `${races} of them in a race for one subject: ${kinds.join(", ")}`,
  );
}

export function crowdTest<State>(name: string, game: Game<State>) {
  for (let done = 0, seed = SEED; done < OPERATIONS; done += SITTING, seed++) {
    const operations = Math.min(SITTING, OPERATIONS - done);
    test(`${name}: two GMs and ${PLAYERS.length} players agree with the model, seed ${seed}`, async ({ table }) => {
      test.setTimeout(120_000 + operations * 3000);
      await sit(game, table, seed, operations);
    });
  }
}
