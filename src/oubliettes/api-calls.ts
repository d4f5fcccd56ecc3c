// The calls of the API that write. They use the same operations as the sheets and cards.
import { localizeErrors } from "../foundry/refusals.ts";
import { checkOptions } from "../rules/input.ts";
import { createDelver, type NewDelver } from "./operations/creation.ts";
import { endScene } from "./operations/endings.ts";
import { startScene, type NewScene } from "./operations/scenes.ts";
import { rollTrial, type TrialOptions } from "./operations/trials.ts";

export const calls = {
  createDelver: localizeErrors((delver?: NewDelver) =>
    createDelver(checkOptions(delver, ["name", "description", "goodAt", "badAt", "thing", "goal"])),
  ),
  rollTrial: localizeErrors((delver: unknown, options?: TrialOptions) =>
    rollTrial(delver, checkOptions(options, ["using", "edge", "hindrance", "attempt"])),
  ),
  startScene: localizeErrors((scene?: NewScene) => startScene(checkOptions(scene, ["name", "dangerous", "party"]))),
  endScene: localizeErrors((ending?: { summary?: string }) =>
    endScene(undefined, checkOptions(ending, ["summary"])?.summary),
  ),
};
