// Plans a round of random moves, and follows the states that the reference model allows from one round to the next.
import { chanceFrom, type Chance } from "./chance.ts";
import { distinct, outcomes, type Move } from "./outcomes.ts";
import { GMS, isGM, PLAYERS } from "./people.ts";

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

export interface Model<State> {
  offerings: Offering<State>[];
  /** Pairs of kinds that never share a round. */
  apart: [string, string][];
  /** What follows once a round's writes have all landed, and what is dropped before the next. */
  settle(state: State, moves: Move<State>[]): void;
  forget(state: State): void;
  /** What a user should see, with `news` and the number of `hidden` cards. */
  expected(state: State, user: string): object;
}

const MOST_ON_A_SUBJECT = 3;
/** A user who draws this many moves that cannot be made sits the round out. */
const TRIES = 20;
/** Each state that is carried on multiplies the next round's work, so far more than this would never finish. */
const MOST_ALIKE = 200;

export function planRound<State>(
  model: Model<State>,
  possible: State[],
  chance: Chance,
  done: number,
  mustClear: boolean,
) {
  const round: Move<State>[] = [];
  const fits = ({ kind, subject }: Move<State>) =>
    round.filter((other) => other.subject === subject).length < MOST_ON_A_SUBJECT &&
    !round.some((other) =>
      model.apart.some((pair) => [`${kind},${other.kind}`, `${other.kind},${kind}`].includes(pair.join())),
    );
  const weighted = model.offerings.flatMap(([weight, offer]) => Array.from({ length: weight }, () => offer));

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
      if (mustClear && isGM(user) && round.length === 0) idea.offer = model.offerings[0][1];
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

export function allowedAfter<State>(model: Model<State>, possible: State[], round: Move<State>[]) {
  const allowed = possible.flatMap((state) => outcomes(state, round)).map((state) => structuredClone(state));
  for (const state of allowed) model.settle(state, round);
  return distinct(allowed);
}

/** The states to carry into the next round, of those that match what the users see. */
export function carriedOn<State>(model: Model<State>, matching: State[]) {
  for (const state of matching) model.forget(state);
  const possible = distinct(matching);
  if (possible.length <= MOST_ALIKE) return possible;
  const differing = Object.keys(possible[0]).filter((key) => distinct(possible.map((state) => state[key])).length > 1);
  throw new Error(
    `The model cannot tell ${possible.length} states apart, which differ in: ${differing.join(", ")}. ` +
      "Read that from the clients or, if only its order differs, sort it in settle().",
  );
}
