// An action before its roll. Each user has at most one for each survivor, kept in their browser.
import { idOf } from "../../foundry/data/documents.ts";
import { LocalStore } from "../../foundry/data/local-store.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { canPush, distinctThreats } from "../rules/pool.ts";
import type { Threat } from "../rules/threats.ts";
import { knownSurvivor } from "./known.ts";
import { chosenThreats, isAnswered, promptById } from "./prompts.ts";
import type { Survivor } from "./survivor.ts";

export interface PreparedAction {
  /** The survivor's `rerollCount` when it was begun. */
  rerollCount: number;
  attempt: string;
  traitIds: string[];
  push: boolean;
  /**
   * While the prompt is in chat, a posted threat is read from there. If the prompt is withdrawn, it is read from here.
   */
  threats: { text: string; isPosted: boolean }[];
  /** The threats that were dropped on the sheet, for how they land in part. */
  droppedThreats?: Threat[];
  /** A threat that is typed but not yet added. It is rolled with the others. */
  typedThreat: string;
  /** Both ids are set before their write is sent, so that after a reload the world shows whether it was saved. */
  promptId: string;
  actionId: string;
  /** Whether this user asked the table, and did not just join another's prompt. */
  isAsker: boolean;
}

/** By survivor uuid. */
export const preparedActions = new LocalStore<PreparedAction>("preparedActions");

/** The ids of the prompts that this client is posting. */
export const promptsBeingPosted = new Set<string>();

export const blankAction = ({ system }: Survivor): PreparedAction => ({
  rerollCount: system.rerollCount,
  attempt: "",
  traitIds: [],
  push: false,
  threats: [],
  typedThreat: "",
  promptId: "",
  actionId: "",
  isAsker: false,
});

/** Gives this user's prepared action, unless it has been rolled or was meant for an earlier character. */
export function preparedActionOf(survivor: Survivor): PreparedAction | undefined {
  const prepared = preparedActions.get(survivor.uuid);
  if (prepared?.rerollCount !== survivor.system.rerollCount) return undefined;
  const { actionId, promptId } = prepared;
  const isRolled = actionId in survivor.system.ledger || (!!promptId && isAnswered(survivor, promptId));
  return isRolled ? undefined : prepared;
}

export const isAsking = ({ promptId }: PreparedAction): boolean =>
  promptsBeingPosted.has(promptId) || !!promptById(promptId);

/** The threats chosen on the prompt's card, and then the user's own. */
export function listedThreats({ promptId, threats }: PreparedAction): string[] {
  const hasPrompt = !!promptById(promptId);
  const own = threats.filter(({ isPosted }) => !(hasPrompt && isPosted)).map(({ text }) => text);
  return distinctThreats([...(hasPrompt ? chosenThreats(promptId) : []), ...own]);
}

interface PreparedRoll {
  attempt: string;
  using: string[];
  push: boolean;
  threats: string[];
}

/** What would be rolled now. A ticked trait may have been forgotten since, and a ticked push may buy nothing. */
export function preparedRoll(survivor: Survivor, prepared: PreparedAction): PreparedRoll {
  const using = knownSurvivor(survivor)
    .remembered.map(idOf)
    .filter((id) => prepared.traitIds.includes(id));
  return {
    attempt: prepared.attempt,
    using,
    push: prepared.push && canPush(using.length, game.settings.get(SYSTEM, "fourthDie")),
    threats: distinctThreats([...listedThreats(prepared), prepared.typedThreat.trim()].filter(Boolean)),
  };
}
