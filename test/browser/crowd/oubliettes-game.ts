// The Ouroboros & Oubliettes model and its moves, put together for the crowd.
import { CHAT_CLASHES, chatOfferings } from "./chat-moves.ts";
import { copyOfferings } from "./copy-moves.ts";
import type { Game } from "./crowd.ts";
import { ACTION_OFFERINGS } from "./oubliettes-action-moves.ts";
import { AFTERMATH_OFFERINGS } from "./oubliettes-aftermath-moves.ts";
import { BONUSES, expected, FLAW, moveOn, newScene, type State } from "./oubliettes-model.ts";
import { onTracker } from "./oubliettes-offers.ts";
import { SCENE_OFFERINGS } from "./oubliettes-scene-moves.ts";
import { CHARACTERS, characterOf, PLAYERS } from "./people.ts";

/** The lines that the model counts, each cut down to its first words. */
const COUNTED_LINE =
  /^(The GM (flips|turns|voids|counts|reveals|reopens|spares|takes back (the wound|a reward))|Actions for each|\w+ (succeeds without|fails without|passes|joins|leaves|is healed|gains))/;

export const firstState = (byId = CHARACTERS): State => ({
  byId,
  scene: newScene(1, true, CHARACTERS),
  wounds: [],
  debts: [],
  rewards: [],
  bigWins: [],
  copies: [],
  cards: [],
  news: {},
});

export const OUBLIETTES: Game<State> = {
  name: "Ouroboros & Oubliettes",
  async setUp(gm) {
    const byId = await gm.evaluate(
      async ({ names, players, traits }) => {
        const { createDelver, startScene } = game.system.api.oubliettes;
        const party = [];
        for (const [index, name] of names.entries()) {
          const delver = await createDelver({ name, ...traits });
          await delver.update({
            ownership: { [game.users.getName(players[index]).id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
          });
          party.push(delver);
        }
        await startScene({ name: "Vault 1", dangerous: true, party });
        return party.toSorted((a, b) => (a.id < b.id ? -1 : 1)).map(({ name }) => name);
      },
      {
        names: CHARACTERS,
        players: PLAYERS,
        traits: { goodAt: BONUSES[0], thing: BONUSES[1], badAt: FLAW, goal: "Get home" },
      },
    );
    return firstState(byId);
  },
  offerings: [
    ...chatOfferings<State>(),
    ...copyOfferings<State>(CHARACTERS.flatMap((delver) => [delver, "campaign"])),
    ...ACTION_OFFERINGS,
    ...SCENE_OFFERINGS,
    ...AFTERMATH_OFFERINGS,
  ],
  apart: [
    ...CHAT_CLASHES,
    // Foundry refuses to change a scar that has just been deleted, and the roll is then rightly refused too.
    ["roll with a new scar", "reopen"],
    ["roll with a new scar", "spare"],
  ],
  areRivals: (a, b) => a.text === b.text,
  idleClick: () => ({ press: onTracker("Scene", "Pages") }),
  settle(state) {
    moveOn(state);
    // The order in which these landed means nothing, and would keep equal states apart for as long as they last.
    state.cards.sort((a, b) => a.attempt.localeCompare(b.attempt));
    state.wounds.sort((a, b) => a.scene - b.scene || a.delver.localeCompare(b.delver));
    state.rewards.sort((a, b) => a.name.localeCompare(b.name));
    for (const claims of [state.scene.named, state.scene.volunteers])
      claims.sort((a, b) => a.delver.localeCompare(b.delver));
  },
  forget: (state) => void (state.news = {}),
  read: (seat, user) =>
    seat.evaluate(([delvers, own]) => eyes.readOubliettes(delvers, own), [CHARACTERS, characterOf(user)]),
  news: (lines) =>
    lines.flatMap(({ type, text }) => (type === "notice" ? (text.match(COUNTED_LINE)?.[0] ?? []) : type)).sort(),
  expected,
};
