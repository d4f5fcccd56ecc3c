// Deleting chat, which must change nothing but the chat.
import { isGM, type Audience } from "./people.ts";
import type { Offering } from "./rounds.ts";

export interface Card {
  attempt: string;
  author: string;
  audience: Audience;
}

interface Chat {
  cards: Card[];
}

function drop(state: Chat, attempts: string[]) {
  state.cards = state.cards.filter(({ attempt }) => !attempts.includes(attempt));
}

/** Clearing comes first: the crowd turns to it when the log grows long. */
export const chatOfferings = <State extends Chat>(
  alsoCleared?: (state: State, seen: State) => void,
): Offering<State>[] => [
  [
    1,
    ({ user }) =>
      isGM(user) && {
        kind: "clear chat",
        text: "clear the chat",
        subject: "~chat",
        act: { call: ["clearChat"] },
        steps: [
          (state, { seen }) => {
            drop(
              state,
              seen.cards.map(({ attempt }) => attempt),
            );
            alsoCleared?.(state, seen);
          },
        ],
      },
  ],
  [
    1,
    ({ state, user, chance, round }) => {
      const card = chance.pick(state.cards.filter(({ author }) => isGM(user) || author === user));
      const text = `delete the card of ${card?.attempt}`;
      if (!card || round.some((move) => move.text === text)) return false;
      return {
        kind: "delete card",
        text,
        subject: "~chat",
        act: { call: ["deleteCard", card.attempt] },
        steps: [(state) => drop(state, [card.attempt])],
      };
    },
  ],
];

/** Foundry itself complains when one user changes or deletes a message that another has just deleted. */
export const CHAT_CLASHES = ["clear chat", "delete card"].flatMap((kind): [string, string][] => [
  [kind, "clear chat"],
  [kind, "reveal"],
]);
