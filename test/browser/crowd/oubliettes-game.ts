// The Ouroboros & Oubliettes model and its moves, put together for the crowd.
import { CHAT_CLASHES, chatOfferings } from "./chat-moves.ts";
import { expected, newScene, type State } from "./oubliettes-model.ts";
import { OFFERINGS } from "./oubliettes-moves.ts";
import { CHARACTERS } from "./people.ts";
import type { Model } from "./rounds.ts";

export const firstState = (): State => ({
  scene: newScene(1, true, CHARACTERS),
  wounds: [],
  debts: [],
  cards: [],
  news: {},
});

export const OUBLIETTES: Model<State> = {
  offerings: [...chatOfferings<State>(), ...OFFERINGS],
  // Lots against a naming can fall in too many ways to list. A start against a reopening is staged in races.spec.ts.
  apart: [...CHAT_CLASHES, ["draw lots", "name wounded"], ["start scene", "reopen"]],
  // The order in which these landed means nothing, and would keep equal states apart for as long as they last.
  settle({ cards, wounds }) {
    cards.sort((a, b) => a.attempt.localeCompare(b.attempt));
    wounds.sort((a, b) => a.scene - b.scene || a.delver.localeCompare(b.delver));
  },
  forget: (state) => void (state.news = {}),
  expected,
};
