// The calls of the API that write. They use the same operations as the sheets and cards.
import { idOf, isMessage } from "../foundry/data/documents.ts";
import { localizeErrors } from "../foundry/refusals.ts";
import { checkOptions } from "../rules/input.ts";
import { refuse } from "../rules/refusal.ts";
import { requireSurvivor, survivorAt, type Survivor } from "./models/survivor.ts";
import { undoAction } from "./operations/corrections.ts";
import { createSurvivor, type NewSurvivor } from "./operations/creation.ts";
import { confirmAction, type ConfirmOptions } from "./operations/placing.ts";
import { rollAction, type ActionOptions } from "./operations/rolling.ts";
import { endOpenSituation, startNewSituation, type NewSituation } from "./operations/situations.ts";

/** Finds the survivor and the action behind a chat message. */
function actionOf(message: unknown): [survivor: Survivor, id: string] {
  if (!isMessage(message, "action")) return refuse("notActionCard");
  const { survivorUuid, survivorName } = message.system;
  return [survivorAt(survivorUuid) ?? refuse("survivorGone", { name: survivorName }), idOf(message)];
}

export const calls = {
  createSurvivor: localizeErrors((survivor?: NewSurvivor) =>
    createSurvivor(checkOptions(survivor, ["name", "description", "noun", "adjective", "verb"])),
  ),
  rollAction: localizeErrors((survivor: unknown, options?: ActionOptions) =>
    rollAction(requireSurvivor(survivor), checkOptions(options, ["threats", "using", "push", "attempt"])),
  ),
  confirmAction: localizeErrors((message: unknown, options?: ConfirmOptions) =>
    confirmAction(...actionOf(message), checkOptions(options, ["placement", "forget"])),
  ),
  undoAction: localizeErrors((message: unknown) => undoAction(...actionOf(message))),
  startSituation: localizeErrors((situation?: NewSituation) =>
    startNewSituation(checkOptions(situation, ["name", "threats"]) ?? {}),
  ),
  endSituation: localizeErrors((options?: { summary?: string }) =>
    endOpenSituation(checkOptions(options, ["summary"])?.summary),
  ),
};
