// The crowd of test/browser/crowd with no browser, and on a clock that skips the waits.
import { chanceFrom } from "../../browser/crowd/chance.ts";
import { playCrowd } from "../../browser/crowd/crowd.ts";
import { LETHE } from "../../browser/crowd/lethe-game.ts";
import { WORLDS } from "../../browser/crowd/options.ts";
import { OUBLIETTES } from "../../browser/crowd/oubliettes-game.ts";
import { test } from "../support/index.ts";
import { roomAt } from "./room.ts";

for (const game of [OUBLIETTES, LETHE]) {
  for (const { seed, operations } of WORLDS) {
    test(`${game.name}: the crowd agrees with the model, seed ${seed}`, async ({ table }) => {
      await playCrowd<unknown>(game, roomAt(table, chanceFrom(-seed)), seed, operations);
    });
  }
}
