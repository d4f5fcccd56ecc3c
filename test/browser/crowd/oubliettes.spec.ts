import { CHAT_CLASHES, chatOfferings } from "./chat-moves.ts";
import { CHARACTERS, crowdTest, PLAYERS } from "./crowd.ts";
import { expected, newScene, type State } from "./oubliettes-model.ts";
import { BONUSES, FLAW, OFFERINGS } from "./oubliettes-moves.ts";

/** The lines that the model counts, each cut down to its first words. */
const COUNTED_LINE =
  /^(The GM (flips|turns|voids|counts|reveals|reopens)|Actions for each|\w+ (succeeds without|fails without|passes|joins|leaves|is healed))/;

crowdTest<State>("Ouroboros & Oubliettes", {
  async setUp(gm) {
    await gm.evaluate(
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
      },
      {
        names: CHARACTERS,
        players: PLAYERS,
        traits: { goodAt: BONUSES[0], thing: BONUSES[1], badAt: FLAW, goal: "Get home" },
      },
    );
    return { scene: newScene(1, true, CHARACTERS), wounds: [], debts: [], cards: [], news: {} };
  },
  offerings: [...chatOfferings<State>(), ...OFFERINGS],
  // Lots against a naming can fall in too many ways to list. A start against a reopening is staged in races.spec.ts.
  apart: [...CHAT_CLASHES, ["draw lots", "name wounded"], ["start scene", "reopen"]],
  settle: (state) => void state.cards.sort((a, b) => a.attempt.localeCompare(b.attempt)),
  forget: (state) => void (state.news = {}),
  read: (seat) => seat.evaluate((delvers) => hands.readOubliettes(delvers), CHARACTERS),
  news: (lines) =>
    lines.flatMap(({ type, text }) => (type === "notice" ? (text.match(COUNTED_LINE)?.[0] ?? []) : type)).sort(),
  expected,
});
