// Plays rounds of simultaneous random moves, and after each holds every client against a reference model.
import { isDeepStrictEqual } from "node:util";
import { chanceFrom, type Chance } from "./chance.ts";
import type { Move } from "./outcomes.ts";
import { GMS, PLAYERS } from "./people.ts";
import { allowedAfter, carriedOn, clickAfterVeto, planRound, type Model, type Planned } from "./rounds.ts";

/** One user's page, with finders, hands and eyes installed. */
export interface Seat {
  evaluate<Result>(run: (argument) => Result, argument?: unknown): Promise<Awaited<Result>>;
  reload(): Promise<unknown>;
}

/** What the crowd needs of a table, in a browser or in Node. */
export interface Room {
  join(user: string): Promise<Seat>;
  rest(): Promise<unknown>;
  setLag(lag: number, jitter: number): unknown;
  allowError(text: RegExp): void;
  errors(): string[];
  /** Runs a check until it passes, where a window may still be drawing when the table is at rest. */
  onceDrawn(check: () => Promise<void>): Promise<void>;
}

export interface Line {
  type: string;
  text: string;
}

export interface Game<State> extends Model<State> {
  name: string;
  setUp(gm: Seat, chance: Chance): Promise<State>;
  read(seat: Seat, user: string): Promise<object>;
  /** The round's new lines in chat, as `expected` words them. */
  news(lines: Line[], state: State): unknown;
}

/** Foundry draws only the latest hundred messages. */
const CHAT_LIMIT = 70;

/** Says where a client's view differs from the model's. */
function differences(wanted, shown, where: string): string[] {
  if (isDeepStrictEqual(wanted, shown)) return [];
  if ([wanted, shown].every((value) => value?.constructor === Object))
    return Object.keys({ ...wanted, ...shown }).flatMap((key) =>
      differences(wanted[key], shown[key], `${where}.${key}`),
    );
  return [`${where}\n  model:  ${JSON.stringify(wanted)}\n  client: ${JSON.stringify(shown)}`];
}

function requireNone(faults: unknown[], what: string) {
  if (faults.length > 0) throw new Error([`${what}:`, ...faults.slice(0, 8)].join("\n"));
}

/** Plays one world. It throws at the first disagreement, and otherwise prints what was played. */
export async function playCrowd<State>(game: Game<State>, table: Room, seed: number, operations: number) {
  const chance = chanceFrom(seed);
  const users = [...GMS, ...PLAYERS];
  // Of two users making or deleting the same document, Foundry refuses the second. The system counts on that.
  table.allowError(/already exists|does not exist/);
  const seats = new Map<string, Seat>();
  for (const user of users) seats.set(user, await table.join(user));
  await table.rest();
  let possible = [await game.setUp(seats.get(GMS[0]), chance)];
  await table.rest();

  const look = () =>
    Promise.all(
      [...seats].map(async ([user, seat]) => {
        const [view, chat] = await Promise.all([game.read(seat, user), seat.evaluate(() => eyes.readChat())]);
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
      return `  ${user}: ${text}${timing}${act.veto ? ` (veto: ${act.veto})` : ""}`;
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
    requireNone(errors.filter(Boolean), "Calls failed");
    await table.rest();
    for (const move of round.filter(({ cut }) => !cut)) {
      const { wasVetoed, told } = await seats.get(move.user).evaluate(() => hands.report());
      if (told && !wasVetoed) throw new Error(`With no veto, ${move.user} was warned that the move is ${told}.`);
      if (!wasVetoed) continue;
      // The model holds the system to its word. A user who was told nothing must find the whole move done.
      move.told = told;
      log.push(`${log.pop()}\n  ${move.user} is vetoed, and told: ${told ?? "nothing"}`);
      count(move.act.veto === "card" ? "(vetoed card)" : "(vetoed write)");
    }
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
        Object.keys({ ...view, ...actual[index] }).flatMap((key) =>
          actual[index][key] === "unread" ? [] : differences(view[key], actual[index][key], `${view.user}, ${key}`),
        ),
      );
    };
    const ranked = allowed
      .map((state) => ({ state, misses: misses(state) }))
      .sort((a, b) => a.misses.length - b.misses.length);
    requireNone(ranked[0].misses, `The clients differ from the nearest of ${allowed.length} allowed states`);
    const [first] = views;
    const strays = views.filter(({ chat }) => !isDeepStrictEqual(chat.documents, first.chat.documents));
    requireNone(
      strays.map(({ user }) => user),
      `These users' documents differ from those of ${first.user}`,
    );
    // Not even a class or an attribute of a hidden card may vary with its roll.
    const markups = new Set(views.flatMap(({ chat }) => chat.hiddenMarkups));
    requireNone(markups.size > 1 ? [...markups] : [], "Hidden cards differ");
    known = first.chat.documents;
    return ranked.filter((entry) => entry.misses.length === 0).map(({ state }) => state);
  }

  try {
    let round: Planned<State>[] = [];
    while (done < operations) {
      const unsaved = round.find(({ told }) => told === "unsaved");
      const mustClear = Object.keys(known).length > CHAT_LIMIT;
      round = clickAfterVeto(game, round) ?? planRound(game, possible, chance, done, mustClear, unsaved);
      const idler = chance.odds(0.05) && chance.pick(users.filter((user) => !round.some((move) => move.user === user)));
      await play(round, idler);
      const allowed = allowedAfter(game, possible, round);
      await table.onceDrawn(async () => void (possible = await check(allowed)));
      requireNone(table.errors(), "Errors in the pages");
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
    console.log(`Seed ${seed} failed in the last of these rounds:\n${log.slice(-8).join("\n")}`);
    throw error;
  }
  const kinds = Object.keys(counts)
    .sort()
    .map((kind) => `${kind} ${counts[kind]}`);
  console.log(
    `${game.name}, seed ${seed}: ${done} operations in ${log.length} rounds, ` +
      `${races} of them in a race for one subject: ${kinds.join(", ")}`,
  );
}
