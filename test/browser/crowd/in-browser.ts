// The crowd as Playwright tests.
import { expect, test } from "../support/index.ts";
import { playCrowd, type Game, type Room } from "./crowd.ts";
import { WORLDS } from "./options.ts";
import { PLAYERS } from "./people.ts";
import { SCRIPTS } from "./scripts.ts";

/** Nobody looks at these pages, and painting them costs more than playing. */
const SMALL = { width: 400, height: 240 };

const installInPage = (page) => page.addInitScript(SCRIPTS.join("\n"));

export function crowdTest<State>(game: Game<State>) {
  for (const { seed, operations } of WORLDS) {
    test(`${game.name}: two GMs and ${PLAYERS.length} players agree with the model, seed ${seed}`, async ({
      table,
    }) => {
      test.setTimeout(120_000 + operations * 3000);
      const room: Room = {
        join: (user) => table.join(user, { viewport: SMALL, reducedMotion: true, prepare: installInPage }),
        rest: () => table.rest(),
        setLag: (lag, jitter) => table.setLag(lag, jitter),
        allowError: (text) => table.allowError(text),
        errors: () => table.errors,
        onceDrawn: (check) => expect(check).toPass({ timeout: 10_000 }),
      };
      await playCrowd(game, room, seed, operations);
    });
  }
}
