// Every move of the lifecycle, in both games, with each of its writes vetoed and cut off. lifecycle.test.ts stalls them.
import { expect, test } from "../support/index.ts";
import { expectToSurviveInterruption } from "../support/interrupt.ts";
import { CASES, GAMES, play, prepareStory, statuses, storyOf } from "./lifecycle-support.ts";

function read(client) {
  const { hasEnded, assets, characters } = storyOf(client).system;
  return JSON.stringify([statuses(client), hasEnded, assets.map?.state, characters.length]);
}

for (const game of GAMES) {
  for (const { before, move, done } of CASES) {
    test(`in a ${game.type}, "${move}" is finished by one more click, whichever write fails`, async ({ table }) => {
      expect.hasAssertions();
      await expectToSurviveInterruption(table, {
        user: "Gamemaster",
        setUp: async () => play((await prepareStory(table, game)).gm, game, ...before),
        act: (gm) => play(gm, game, move),
        isDone: (gm) => done.test(read(gm)),
        read,
      });
    });
  }
}
