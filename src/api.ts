// What macros can rely on. It calls the same operations as the sheets and cards.
import { writeChronicle } from "./foundry/chronicle.ts";
import { rethrow } from "./foundry/refusals.ts";
import { useTrait } from "./hotbar.ts";
import { undoAction } from "./lethe/operations/corrections.ts";
import { createSurvivor, type NewSurvivor } from "./lethe/operations/creation.ts";
import { actionOn, confirmAction, type Confirmation } from "./lethe/operations/placing.ts";
import { rollAction, type Action } from "./lethe/operations/rolling.ts";
import { status } from "./lethe/operations/status.ts";
import * as letheRules from "./lethe/rules/index.ts";
import { createDelver, type NewDelver } from "./oubliettes/operations/creation.ts";
import { endScene } from "./oubliettes/operations/endings.ts";
import { startScene, type NewScene } from "./oubliettes/operations/scenes.ts";
import { sceneStatus } from "./oubliettes/operations/status.ts";
import { rollTrial, type Trial } from "./oubliettes/operations/trials.ts";
import * as oubliettesRules from "./oubliettes/rules/index.ts";
import { checkOptions } from "./rules/input.ts";

/** Gives an operation's refusals their words. */
function worded<Args extends unknown[], Result>(operation: (...args: Args) => Result): (...args: Args) => Result {
  return (...args) => {
    try {
      const result = operation(...args);
      // Catching a promise gives one of the same type.
      return result instanceof Promise ? (result.catch(rethrow) as Result) : result;
    } catch (error) {
      return rethrow(error);
    }
  };
}

export const api = {
  oubliettes: {
    createDelver: worded(async (delver?: NewDelver) =>
      createDelver(checkOptions(delver, ["name", "description", "goodAt", "badAt", "thing", "goal"])),
    ),
    rollTrial: worded(async (delver: unknown, trial?: Trial) =>
      rollTrial(delver, checkOptions(trial, ["using", "edge", "hindrance", "attempt"])),
    ),
    startScene: worded(async (scene?: NewScene) => startScene(checkOptions(scene, ["name", "dangerous", "party"]))),
    sceneStatus,
    endScene: worded(() => endScene()),
    rules: oubliettesRules,
  },
  lethe: {
    createSurvivor: worded(async (survivor?: NewSurvivor) =>
      createSurvivor(checkOptions(survivor, ["name", "description", "noun", "adjective", "verb"])),
    ),
    rollAction: worded(async (survivor: unknown, action?: Action) =>
      rollAction(survivor, checkOptions(action, ["threats", "using", "push", "attempt"])),
    ),
    confirmAction: worded(async (message: unknown, how?: Confirmation) =>
      confirmAction(...actionOn(message), checkOptions(how, ["placement", "forget"])),
    ),
    undoAction: worded(async (message: unknown) => undoAction(...actionOn(message))),
    status: worded(status),
    rules: letheRules,
  },
  useTrait,
  writeChronicle: worded(writeChronicle),
};
