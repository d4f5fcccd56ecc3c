// The model of The Waters of Lethe and its moves, put together for the crowd.
import { CHAT_CLASHES, chatOfferings } from "./chat-moves.ts";
import type { Game } from "./crowd.ts";
import { expected, TRAITS, watchedBy, type State } from "./lethe-model.ts";
import { OFFERINGS } from "./lethe-moves.ts";
import { CHARACTERS, PLAYERS } from "./people.ts";

const VERB = /undoes|cancels|brings back|sets|remembers|forgets/;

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
        for (const { name, owner, observers } of rights) {
          const survivor = await game.system.api.lethe.createSurvivor({ name, noun, adjective, verb });
          const levels = observers.map((user) => [game.users.getName(user).id, user === owner ? OWNER : OBSERVER]);
          await survivor.update({ ownership: Object.fromEntries(levels) });
          await game.users.getName(owner).update({ character: survivor.id });
        }
      },
      { rules, rights, traits: TRAITS },
    );
    const fresh = () => ({ oblivion: 0, forgotten: [], owed: [], undoable: [], actions: {}, news: {} });
    return { ...rules, survivors: Object.fromEntries(CHARACTERS.map((name) => [name, fresh()])), cards: [] };
  },
  offerings: [...chatOfferings<State>(), ...OFFERINGS],
  apart: CHAT_CLASHES,
  settle(state, moves) {
    state.cards.sort((a, b) => a.attempt.localeCompare(b.attempt));
    for (const [name, survivor] of Object.entries(state.survivors)) {
      survivor.actions = Object.fromEntries(Object.entries(survivor.actions).sort(([a], [b]) => a.localeCompare(b)));
      // Lines are counted for one move or its twins. Of different moves that cross, a line may outlive its effect.
      const own = moves.filter(({ subject, kind }) => subject === name && !/^(roll|place)/.test(kind));
      if (own.some(({ text, cut }) => cut || text !== own[0].text)) survivor.news = null;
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
