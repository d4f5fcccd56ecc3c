// Every state in which a round of simultaneous moves may leave the reference model.
import type { Act, Told } from "./hands.ts";

export interface Turn<State> {
  /** The state before the round, on which every user decided what to do. */
  seen: State;
  user: string;
  /** Marks a point at which both answers are allowed. */
  either: () => boolean;
  /** The round's other moves. */
  others: Move<State>[];
  /** Whether a reload or a veto ends this move early. */
  isInterrupted: boolean;
  /** Leaves out the rest of this move, which has lost a race. */
  stop: () => void;
}

/** One write. It returns false if it cannot come at this point in the order. */
export type Step<State> = (state: State, turn: Turn<State>) => unknown;

const announcements = new WeakSet<object>();

/** Marks the step that posts a move's card or line in chat, once the steps before it are saved. */
export function announcement<Post extends object>(step: Post) {
  announcements.add(step);
  return step;
}

export const isAnnouncement = (step: object) => announcements.has(step);

export interface Move<State> {
  kind: string;
  /** What is done, without who does it: two users' moves with the same text are twins. */
  text: string;
  act: Act;
  /** Moves on one subject are tried in every order. Subjects take effect in alphabetical order. */
  subject: string;
  steps: Step<State>[];
  /** Whether a reload may interrupt it, so that only its first steps are taken. */
  mayCut?: boolean;
  /** How many of its first writes a module may veto. If any, its card may be vetoed too. */
  vetoable?: number;
  /** It is neither cut nor vetoed in a round with one of these kinds. */
  wholeBeside?: string[];
  /** The kinds that can take its change back before a delayed card is posted. The card is then rightly dropped. */
  undoneBy?: string[];
  /** Whether it has a round to itself. */
  isAlone?: boolean;
  user?: string;
  cut?: boolean;
  told?: Told;
}

export const mayBeUndone = <State>(move: Move<State>, round: Move<State>[]) =>
  round.some(
    ({ kind, subject, text }) => move.undoneBy?.includes(kind) && subject === move.subject && text !== move.text,
  );

/** Every series of steps that a move may take, given what befell it and what its user was told. */
function courses<State>(move: Move<State>, round: Move<State>[]) {
  const { steps, cut, told } = move;
  if (told === "saved") return [steps.filter((step) => !isAnnouncement(step))];
  if (!cut && !told) return [steps];
  const lengths = Array.from({ length: steps.length + (cut ? 1 : 0) }, (_, length) => length);
  // What is saved is announced, if need be after the reload.
  const lacksCard = (length: number) => length > 0 && isAnnouncement(steps[length]);
  return lengths
    .filter((length) => !lacksCard(length) || (cut && mayBeUndone(move, round)))
    .map((length) => steps.slice(0, length));
}

/** Runs `play` once for every series of answers that `choose` can give it. */
function everyWay<T>(play: (choose: (options: number) => number) => T): T[] {
  const results: T[] = [];
  const path: { answer: number; options: number }[] = [];
  do {
    let depth = 0;
    results.push(play((options) => (path[depth++] ??= { answer: 0, options }).answer));
    while (path.length > 0 && ++path.at(-1).answer === path.at(-1).options) path.pop();
  } while (path.length > 0);
  return results;
}

export const distinct = <T>(states: T[]) => [
  ...new Map(states.map((state) => [JSON.stringify(state), state])).values(),
];

export function outcomes<State>(seen: State, moves: Move<State>[]): State[] {
  const interleave = (start: State, racing: Move<State>[]) =>
    everyWay((choose) => {
      const state = structuredClone(start);
      let queues = racing.map((move) => {
        const possible = courses(move, moves);
        const steps = [...possible[choose(possible.length)]];
        const turn = {
          seen,
          user: move.user,
          either: () => choose(2) === 0,
          others: moves.filter((other) => other !== move),
          isInterrupted: steps.length < move.steps.length && move.told !== "saved",
          stop: () => void steps.splice(0),
        };
        return { steps, turn };
      });
      while ((queues = queues.filter(({ steps }) => steps.length > 0)).length > 0) {
        const { steps, turn } = queues[choose(queues.length)];
        if (steps.shift()(state, turn) === false) return [];
      }
      return [state];
    }).flat();

  let states = [seen];
  for (const subject of [...new Set(moves.map((move) => move.subject))].sort()) {
    const racing = moves.filter((move) => move.subject === subject);
    states = distinct(states.flatMap((state) => interleave(state, racing)));
  }
  return states;
}
