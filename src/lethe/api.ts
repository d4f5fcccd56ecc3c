// What macros find at `game.system.api.lethe`. They use the same operations as the sheets and cards.
import { idOf, isMessage } from "../foundry/data/documents.ts";
import { requireGM } from "../foundry/data/permissions.ts";
import { localizeErrors, localizeErrorsSync } from "../foundry/refusals.ts";
import { checkOptions, listOf, optionalLine, requiredLine } from "../rules/input.ts";
import { derivedId } from "../rules/records.ts";
import { refuse } from "../rules/refusal.ts";
import { lastPlayedStory } from "../story/models/current.ts";
import type { Step } from "../story/models/step.ts";
import { endStep, startStep } from "../story/operations/lifecycle.ts";
import { findOrCreateStory } from "../story/operations/plan.ts";
import { knownSurvivor } from "./models/known.ts";
import { requireSurvivor, survivorAt, type Survivor } from "./models/survivor.ts";
import { undoAction } from "./operations/corrections.ts";
import { createSurvivor, type NewSurvivor } from "./operations/creation.ts";
import { confirmAction, type ConfirmOptions } from "./operations/placing.ts";
import { rollAction, type ActionOptions } from "./operations/rolling.ts";
import { addOblivion } from "./rules/oblivion.ts";
import { isLegalPlacement, pushCost } from "./rules/placement.ts";
import { distinctThreats } from "./rules/pool.ts";
import { MAX_READY_THREATS } from "./rules/threats.ts";

interface SurvivorStatus {
  oblivion: number;
  size: number;
  /** The names of the traits still remembered. */
  traits: string[];
  lost: boolean;
}

function survivorStatus(actor: unknown): SurvivorStatus {
  const { track, remembered, state } = knownSurvivor(requireSurvivor(actor));
  return { oblivion: track.value, size: track.size, traits: remembered.map(({ name }) => name), lost: state.lost };
}

/** Finds the survivor and the action behind a chat message. */
function actionOf(message: unknown): [survivor: Survivor, id: string] {
  if (!isMessage(message, "action")) return refuse("notActionCard");
  const { survivorUuid, survivorName } = message.system;
  return [survivorAt(survivorUuid) ?? refuse("survivorGone", { name: survivorName }), idOf(message)];
}

async function startSituation(situation?: { name?: string; threats?: readonly string[] }): Promise<Step> {
  requireGM();
  const options = checkOptions(situation, ["name", "threats"]) ?? {};
  const name = optionalLine(options.name);
  const names = distinctThreats(
    Array.from(listOf(options.threats, "threats"), (text) => requiredLine(text, "blankThreat")),
  );
  if (names.length > MAX_READY_THREATS) refuse("tooManyReadyThreats", { limit: MAX_READY_THREATS });
  const threats = Object.fromEntries(
    names.map((text, sort) => [derivedId(text, sort), { name: text, inPart: "", sort }]),
  );
  const journey = await findOrCreateStory("lethe", ({ system }) => !system.hasEnded);
  return startStep(journey, { name, system: { threats } });
}

async function endSituation(ending?: { summary?: string }): Promise<void> {
  requireGM();
  const { summary } = checkOptions(ending, ["summary"]) ?? {};
  const journey = lastPlayedStory("journey");
  await endStep(journey?.system.openStep ? journey : refuse("noSituation"), { summary });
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
  startSituation: localizeErrors(startSituation),
  endSituation: localizeErrors(endSituation),
  status: localizeErrorsSync(survivorStatus),
  rules: { isLegalPlacement, pushCost, addOblivion },
};
