// Duplicating actors in mid-play and deleting the copies, which must change nothing of the original's game.
import type { Move } from "./outcomes.ts";
import { isGM } from "./people.ts";
import type { Offering } from "./rounds.ts";

export interface Copies {
  copies: { name: string; of: string }[];
}

const MOST_COPIES = 3;

export const dropCopy = (name: string) => (state: Copies) =>
  void (state.copies = state.copies.filter((copy) => copy.name !== name));

/** A GM's move on a copy that nobody else is using in this round. */
export const onCopy =
  <State extends Copies>(
    plan: (copy: Copies["copies"][0], state: State) => Omit<Move<State>, "subject"> | false,
  ): Offering<State>[1] =>
  ({ state, user, chance, round }) => {
    const copy = isGM(user) && chance.pick(state.copies);
    const move = copy && !round.some(({ subject }) => subject === `~${copy.name}`) && plan(copy, state);
    return move && { ...move, subject: `~${copy.name}` };
  };

export const copyOfferings = <State extends Copies>(originals: string[]): Offering<State>[] => [
  [
    2,
    ({ state, user, chance, serial }) => {
      const copy = { name: `Copy ${serial}`, of: chance.pick(originals) };
      if (!isGM(user) || state.copies.length >= MOST_COPIES) return false;
      return {
        kind: "duplicate",
        text: `duplicate ${copy.of} as ${copy.name}`,
        subject: `~${copy.name}`,
        act: { call: ["duplicate", copy.of, copy.name] },
        steps: [({ copies }) => void copies.push(copy)],
      };
    },
  ],
  [
    1,
    onCopy(({ name }) => ({
      kind: "delete a copy",
      text: `delete ${name}`,
      act: { call: ["deleteActor", name] },
      steps: [dropCopy(name)],
    })),
  ],
];
