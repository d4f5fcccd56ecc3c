// Plays rounds of simultaneous random moves, and after each holds every client against a reference model.
// CROWD_SEED, CROWD_OPERATIONS and CROWD_PLAYERS set the run. The seed fixes the moves until a race falls differently.
import { isDeepStrictEqual } from "node:util";
import { expect, test, type Seat, type Table } from "../support/index.ts";
import { chanceFrom, type Chance } from "./chance.ts";
import { installHands } from "./hands.ts";
import { distinct, outcomes, type Move } from "./outcomes.ts";

function option(name: string, usual: number, max = Number.MAX_SAFE_INTEGER) {
  const value = Number(process.env[name] ?? usual);
  if (Number.isInteger(value) && value >= 1 && value <= max) return value;
  throw new Error(`${name} must be a whole number from 1 to ${max}, and is "${process.env[name]}".`);
}

const SEED = option("CROWD_SEED", 1, 2 ** 31);
const OPERATIONS = option("CROWD_OPERATIONS", 100);
/** A longer run is split into worlds of this many operations, each with the next seed. */
const SITTING = 500;

export const GMS = ["Gamemaster", "Assistant"];
export const PLAYERS = Array.from({ length: option("CROWD_PLAYERS", 4, 8) }, (_, index) => `Player ${index + 1}`);
export const CHARACTERS = ["Ash", "Birch", "Cedar", "Dock", "Elm", "Fern", "Gorse", "Hazel"].slice(0, PLAYERS.length);
export const VISIBILITIES = ["public", "public", "public", "gm", "blind", "self"];

export const isGM = (user: string) => GMS.includes(user);
export const characterOf = (user: string) => CHARACTERS[PLAYERS.indexOf(user)];
export const playerOf = (character: string) => PLAYERS[CHARACTERS.indexOf(character)];

/** Users' names, or null for everyone. */
export type Audience = string[] | null;

export const hears = (audience: Audience, user: string) => !audience || audience.includes(user);

export interface Offer<State> {
  state: State;
  user: string;
  chance: Chance;
  /** The moves already in this round. */
  round: Move<State>[];
  /** A number that no other move has. */
  serial: number;
}

/** A move with its weight. It gives nothing when this user cannot make it now. */
export type Offering<State> = [number, (offer: Offer<State>) => Move<State> | false | undefined];

export interface Line {
  type: string;
  text: string;
}

export interface Game<State> {
  setUp(gm: Seat, chance: Chance): Promise<State>;
  offerings: Offering<State>[];
  /** Pairs of kinds that never share a round. */
  apart: [string, string][];
  /** What follows once a round's writes have all landed, and what is dropped before the next. */
  settle(state: State, moves: Move<State>[]): void;
  forget(state: State): void;
  read(seat: Seat, user: string): Promise<object>;
  /** The round's new lines in chat, as `expected` words them. */
  news(lines: Line[], state: State): unknown;
  /** What `read` should give, with `news` and the number of `hidden` cards. */
  expected(state: State, user: string): object;
}

/** Foundry draws only the latest hundred messages. */
const CHAT_LIMIT = 70;
const MOST_ON_A_SUBJECT = 3;
/** A user who draws this many moves that cannot be made sits the round out. */
const TRIES = 20;
/** Nobody looks at these pages, and painting them costs more than playing. */
const SMALL = { width: 400, height: 240 };

function planRound<State>(game: Game<State>, possible: State[], chance: Chance, done: number, mustClear: boolean) {
  const round: Move<State>[] = [];
  const fits = ({ kind, subject }: Move<State>) =>
    round.filter((other) => other.subject === subject).length < MOST_ON_A_SUBJECT &&
    !round.some((other) =>
      game.apart.some((pair) => [`${kind},${other.kind}`, `${other.kind},${kind}`].includes(pair.join())),
    );
  const weighted = game.offerings.flatMap(([weight, offer]) => Array.from({ length: weight }, () => offer));

  function offerTo(user: string, offer: Offering<State>[1], seed: number) {
    // Where the model allows several states that look alike, a move must make sense in all of them.
    const [move, ...alike] = possible.map((state) =>
      offer({ state, user, round, serial: done + round.length, chance: chanceFrom(seed) }),
    );
    return move && fits(move) && alike.every((other) => other && other.text === move.text) && { ...move, user };
  }

  const busy = chance.pick([0.4, 0.8, 1]);
  let last: { offer: Offering<State>[1]; seed: number };
  for (const user of [...chance.shuffle(GMS), ...chance.shuffle(PLAYERS)]) {
    if (!chance.odds(isGM(user) ? 0.9 : busy)) continue;
    for (let tries = 0; tries < TRIES; tries++) {
      // The second GM often has the same idea as the first.
      const copies = isGM(user) && last && tries === 0 && chance.odds(0.3);
      const idea = copies ? last : { offer: chance.pick(weighted), seed: chance.between(1, 2 ** 31) };
      if (mustClear && isGM(user) && round.length === 0) idea.offer = game.offerings[0][1];
      const move = offerTo(user, idea.offer, idea.seed);
      if (!move) continue;
      round.push(move);
      last = idea;
      break;
    }
  }
  const victim = chance.odds(0.12) && chance.pick(round.filter(({ mayCut, act }) => mayCut && !act.delay));
  if (victim) victim.cut = true;
  return round;
}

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
      const allowed = possible.flatMap((state) => outcomes(state, round)).map((state) => structuredClone(state));
      for (const state of allowed) game.settle(state, round);
      // At rest the documents are final, but a window may still be drawing.
      await expect(async () => void (possible = await check(distinct(allowed)))).toPass({ timeout: 10_000 });
      expect(table.errors, "errors in the pages").toEqual([]);
      for (const state of possible) game.forget(state);
      possible = distinct(possible);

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
