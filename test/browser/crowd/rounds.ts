// Plans a round of random moves, and follows the states that the reference model allows from one round to the next.
import { chanceFrom, type Chance } from "./chance.ts";
import type { Act } from "./hands.ts";
import { distinct, isAnnouncement, mayBeUndone, outcomes, type Move } from "./outcomes.ts";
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
  /** Pairs of kinds, by their first words, that never share a round. */
  apart: [string, string][];
  /** Whether one of two moves may post the other's card, or make it untrue. Neither's card is then vetoed. */
  areRivals(a: Move<State>, b: Move<State>): boolean;
  /** A button of the system's that changes nothing, for this user. */
  idleClick(user: string): Act;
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

/** An offering and the seed of its choices, from which the same move can be made again. */
interface Idea<State> {
  offer: Offering<State>[1];
  seed: number;
}

export type Planned<State> = Move<State> & { idea?: Idea<State> };

/** Now and then, has a reload or a module's veto interrupt one of the moves. */
function interruptOne<State>(model: Model<State>, round: Move<State>[], chance: Chance) {
  const open = round.filter(
    (move) => !move.act.delay && !round.some((other) => other !== move && move.wholeBeside?.includes(other.kind)),
  );
  // Each kind is as likely as any other, or nearly all would be rolls.
  const pick = (moves: Move<State>[]) => {
    const family = ({ kind }: Move<State>) => kind.split(" ")[0];
    const chosen = chance.pick([...new Set(moves.map(family))]);
    return chance.pick(moves.filter((move) => family(move) === chosen));
  };
  const cut = chance.odds(0.12) && pick(open.filter(({ mayCut }) => mayCut));
  if (cut) return void (cut.cut = true);
  const vetoed = chance.odds(0.3) && pick(open.filter(({ vetoable }) => vetoable));
  if (!vetoed) return;
  const hasRival = round.some((other) => other !== vetoed && model.areRivals(other, vetoed));
  vetoed.act = { ...vetoed.act, veto: !hasRival && chance.odds(0.35) ? "card" : chance.between(1, vetoed.vetoable) };
}

/** The round after one in which a card was vetoed: its user clicks something, and the card is posted. */
export function clickAfterVeto<State>(model: Model<State>, round: Move<State>[]): Move<State>[] | undefined {
  const move = round.find(({ told }) => told === "saved");
  if (!move) return undefined;
  const { user, subject } = move;
  const steps = move.steps
    .filter(isAnnouncement)
    .map((post) => (state, turn) => (mayBeUndone(move, round) && turn.either() ? undefined : post(state, turn)));
  const act = model.idleClick(user);
  return [{ kind: "click after a vetoed card", text: `click, which posts: ${move.text}`, user, subject, act, steps }];
}

export function planRound<State>(
  model: Model<State>,
  possible: State[],
  chance: Chance,
  done: number,
  mustClear: boolean,
  /** A move that was not saved, which its user makes again. */
  unsaved?: Planned<State>,
) {
  const round: Planned<State>[] = [];
  const fits = ({ kind, subject, isAlone }: Move<State>) =>
    (round.length === 0 || !(isAlone || round[0].isAlone)) &&
    round.filter((other) => other.subject === subject).length < MOST_ON_A_SUBJECT &&
    !round.some((other) =>
      model.apart.some((pair) =>
        [pair, pair.toReversed()].some(([a, b]) => kind.startsWith(a) && other.kind.startsWith(b)),
      ),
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
  let last: Idea<State>;
  for (const user of [...chance.shuffle(GMS), ...chance.shuffle(PLAYERS)]) {
    const again = unsaved?.user === user && offerTo(user, unsaved.idea.offer, unsaved.idea.seed);
    if (again) round.push({ ...again, idea: unsaved.idea });
    if (again || !chance.odds(isGM(user) ? 0.9 : busy)) continue;
    for (let tries = 0; tries < TRIES; tries++) {
      // The second GM often has the same idea as the first.
      const copies = isGM(user) && last && tries === 0 && chance.odds(0.3);
      const idea = copies ? last : { offer: chance.pick(weighted), seed: chance.between(1, 2 ** 31) };
      if (mustClear && isGM(user) && round.length === 0) idea.offer = model.offerings[0][1];
      const move = offerTo(user, idea.offer, idea.seed);
      if (!move) continue;
      round.push({ ...move, idea });
      last = idea;
      break;
    }
  }
  interruptOne(model, round, chance);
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
