import { crowdTest } from "./crowd.ts";
import { firstState, OUBLIETTES } from "./oubliettes-game.ts";
import type { State } from "./oubliettes-model.ts";
import { BONUSES, FLAW } from "./oubliettes-moves.ts";
import { CHARACTERS, characterOf, PLAYERS } from "./people.ts";

/** The lines that the model counts, each cut down to its first words. */
const COUNTED_LINE =
  /^(The GM (flips|turns|voids|counts|reveals|reopens)|Actions for each|\w+ (succeeds without|fails without|passes|joins|leaves|is healed))/;

crowdTest<State>("Ouroboros & Oubliettes", {
  ...OUBLIETTES,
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
    return firstState();
  },
  read: (seat, user) =>
    seat.evaluate(([delvers, own]) => hands.readOubliettes(delvers, own), [CHARACTERS, characterOf(user)]),
  news: (lines) =>
    lines.flatMap(({ type, text }) => (type === "notice" ? (text.match(COUNTED_LINE)?.[0] ?? []) : type)).sort(),
});
