// What macros find at `game.system.api.oubliettes`.
import { onFirstUse } from "../foundry/on-first-use.ts";
import { sceneStatus } from "./models/status.ts";
import * as rules from "./rules/index.ts";

export const api = {
  ...onFirstUse(
    async () => (await import("./api-calls.ts")).calls,
    "createDelver",
    "rollTrial",
    "startScene",
    "endScene",
  ),
  sceneStatus,
  rules,
};
