// The model of The Waters of Lethe and its moves, put together for the crowd.
import { CHAT_CLASHES, chatOfferings } from "./chat-moves.ts";
import { copyOfferings } from "./copy-moves.ts";
import type { Game } from "./crowd.ts";
import { expected, TRAITS, watchedBy, type State } from "./lethe-model.ts";
import { OFFERINGS } from "./lethe-moves.ts";
import { QUESTION_OFFERINGS } from "./lethe-question-moves.ts";
import type { Move } from "./outcomes.ts";
import { CHARACTERS, characterOf, isGM, PLAYERS } from "./people.ts";

const VERB = /undoes|cancels|brings back|sets|remembers|forgets/;

const canChangeLines = ({ kind }: Move<State>) => !/^(roll|place|ask|withdraw)/.test(kind);

function closeQuestions({ survivors }: State, seen: State) {
  for (const name of CHARACTERS) if (seen.survivors[name].question) survivors[name].question = null;
}

export const LETHE: Game<State> = {
  name: "The Waters of Lethe",
  async setUp(gm, chance) {
    // A short track, so that traits go often.
    const rules = { size: chance.between(4, 8), carry: chance.odds(0.5) };
    const rights = CHARACTERS.map((name, index) => ({
      name,
      owner: PLAYERS[index],
      observers: PLAYERS.filter((player) => watchedBy(player).includes(name)),
    }));
    await gm.evaluate(
      async ({ rules, rights, traits: [noun, adjective, verb] }) => {
        const { OBSERVER, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
        await game.settings.set(game.system.id, "trackSize", rules.size);
        await game.settings.set(game.system.id, "carry", rules.carry);
        const party = {};
        for (const { name, owner, observers } of rights) {
          const survivor = await game.system.api.lethe.createSurvivor({ name, noun, adjective, verb });
          const levels = observers.map((user) => [game.users.getName(user).id, user === owner ? OWNER : OBSERVER]);
          await survivor.update({ ownership: Object.fromEntries(levels) });
          await game.users.getName(owner).update({ character: survivor.id });
          party[survivor.id] = Object.keys(party).length + 1;
        }
        // It is never started. Its window has the GM's corrections.
        await Actor.create({ type: "journey", name: "The Crossing", system: { party } });
      },
      { rules, rights, traits: TRAITS },
    );
    const fresh = () => ({
      question: null,
      oblivion: 0,
      forgotten: [],
      owed: [],
      undoable: [],
      history: [],
      actions: {},
      news: {},
    });
    return {
      ...rules,
      survivors: Object.fromEntries(CHARACTERS.map((name) => [name, fresh()])),
      cards: [],
      copies: [],
    };
  },
  offerings: [
    ...chatOfferings<State>(closeQuestions),
    ...copyOfferings<State>(CHARACTERS),
    ...OFFERINGS,
    ...QUESTION_OFFERINGS,
  ],
  apart: [...CHAT_CLASHES, ["clear chat", "withdraw"]],
  areRivals: (a, b) => a.subject === b.subject && canChangeLines(a) && canChangeLines(b),
  idleClick: (user) => ({
    call: ["clickTwice", { window: isGM(user) ? CHARACTERS[0] : characterOf(user), name: "Edit traits" }],
  }),
  settle(state, moves) {
    state.cards.sort((a, b) => a.attempt.localeCompare(b.attempt));
    for (const [name, survivor] of Object.entries(state.survivors)) {
      survivor.actions = Object.fromEntries(Object.entries(survivor.actions).sort(([a], [b]) => a.localeCompare(b)));
      survivor.question?.suggestions.sort((a, b) => a.text.localeCompare(b.text) || a.author.localeCompare(b.author));
      // Lines are counted for one move or its twins. Of different moves that cross, a line may outlive its effect.
      const own = moves.filter((move) => move.subject === name && canChangeLines(move));
      if (own.some(({ text }) => text !== own[0].text)) survivor.news = null;
    }
  },
  forget(state) {
    for (const survivor of Object.values(state.survivors)) survivor.news = {};
  },
  read: (seat, user) => seat.evaluate(([all, watched]) => eyes.readLethe(all, watched), [CHARACTERS, watchedBy(user)]),
  news: (lines, { survivors }) =>
    Object.fromEntries(
      CHARACTERS.map((name) => {
        const own = lines.filter(({ text }) => survivors[name].news && text.includes(name));
        return [name, own.map(({ text }) => text.match(VERB)?.[0] ?? text).sort()];
      }),
    ),
  expected,
};
