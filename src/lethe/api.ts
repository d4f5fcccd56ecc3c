// What macros find at `game.system.api.lethe`.
import { onFirstUse } from "../foundry/on-first-use.ts";
import { localizeErrorsSync } from "../foundry/refusals.ts";
import { survivorStatus } from "./models/status.ts";
import * as rules from "./rules/index.ts";

export const api = {
  ...onFirstUse(
    async () => (await import("./api-calls.ts")).calls,
    "createSurvivor",
    "rollAction",
    "confirmAction",
    "undoAction",
    "startSituation",
    "endSituation",
  ),
  status: localizeErrorsSync(survivorStatus),
  rules,
};
