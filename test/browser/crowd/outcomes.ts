// Every state in which a round of simultaneous moves may leave the reference model.
import type { Act } from "./hands.ts";

export interface Turn<State> {
  /** The state before the round, on which every user decided what to do. */
  seen: State;
  user: string;
  /** Marks a point at which both answers are allowed. */
  either: () => boolean;
  /** The round's other moves. */
  others: Move<State>[];
}

/** One write. It returns false if it cannot come at this point in the order. */
export type Step<State> = (state: State, turn: Turn<State>) => unknown;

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
  user?: string;
  cut?: boolean;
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
      let queues = racing.map((move) => ({
        steps: move.steps.slice(0, move.cut ? choose(move.steps.length + 1) : undefined),
        turn: { seen, user: move.user, either: () => choose(2) === 0, others: moves.filter((other) => other !== move) },
      }));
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
