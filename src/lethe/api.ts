// What macros find at `game.system.api.lethe`. They use the same operations as the sheets and cards.
import { idOf, isMessage } from "../foundry/data/documents.ts";
import { localizeErrors, localizeErrorsSync } from "../foundry/refusals.ts";
import { checkOptions } from "../rules/input.ts";
import { refuse } from "../rules/refusal.ts";
import { requireSurvivor, survivorAt, type Survivor } from "./models/survivor.ts";
import { undoAction } from "./operations/corrections.ts";
import { createSurvivor, type NewSurvivor } from "./operations/creation.ts";
import { confirmAction, type ConfirmOptions } from "./operations/placing.ts";
import { rollAction, type ActionOptions } from "./operations/rolling.ts";
import { endOpenSituation, startNewSituation, type NewSituation } from "./operations/situations.ts";
import { addOblivion } from "./rules/oblivion.ts";
import { isLegalPlacement, pushCost } from "./rules/placement.ts";

interface SurvivorStatus {
  oblivion: number;
  size: number;
  /** The names of the traits still remembered. */
  traits: string[];
  lost: boolean;
}

function survivorStatus(actor: unknown): SurvivorStatus {
  const { track, remembered, state } = requireSurvivor(actor).system;
  return { oblivion: track.value, size: track.size, traits: remembered.map(({ name }) => name), lost: state.lost };
}

/** Finds the survivor and the action behind a chat message. */
function actionOf(message: unknown): [survivor: Survivor, id: string] {
  if (!isMessage(message, "action")) return refuse("notActionCard");
  const { survivorUuid, survivorName } = message.system;
  return [survivorAt(survivorUuid) ?? refuse("survivorGone", { name: survivorName }), idOf(message)];
}

export const api = {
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
  status: localizeErrorsSync(survivorStatus),
  rules: { isLegalPlacement, pushCost, addOblivion },
};
