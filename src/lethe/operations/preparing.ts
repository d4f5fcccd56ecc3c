// Preparing an action. Nothing is spent or posted until the user rolls or asks the table.
import { reportChange } from "../../foundry/data/changes.ts";
import { idOf } from "../../foundry/data/documents.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { deleteDocument } from "../../foundry/data/writes.ts";
import { MAX_LINE, MAX_TEXT, optionalLine, requiredLine, sameName, toggled } from "../../rules/input.ts";
import { isRollingPrivately } from "../models/audience.ts";
import {
  blankAction,
  isAsking,
  listedThreats,
  preparedActionOf,
  preparedActions,
  preparedRoll,
  promptsBeingPosted,
  type PreparedAction,
} from "../models/prepared-action.ts";
import { chosenSuggestions, openPrompts, promptById, suggestionsFor } from "../models/prompts.ts";
import type { Survivor } from "../models/survivor.ts";
import { checkThreats, distinctThreats } from "../rules/pool.ts";
import type { Threat } from "../rules/threats.ts";
import { suggest, writePrompt } from "./asking.ts";
import { requireAbleToAct, requireUsableTraits, writeRoll } from "./rolling.ts";

/** An action can be begun with a trait, or in answer to a prompt. */
export interface BeginOptions {
  traitId?: string;
  promptId?: string;
}

/** The sheet and the bar both show the action, and no hook tells either of a change to it. */
function keep(survivor: Survivor, prepared: PreparedAction | undefined): void {
  preparedActions.set(survivor.uuid, prepared);
  reportChange("preparedAction");
}

function change(survivor: Survivor, changes: (prepared: PreparedAction) => Partial<PreparedAction>): void {
  const prepared = preparedActionOf(survivor);
  if (prepared) keep(survivor, { ...prepared, ...changes(prepared) });
}

/** Begins an action, or goes on with the one that is being prepared. A roll that is on its way is saved first. */
export function beginAction(survivor: Survivor, { traitId, promptId }: BeginOptions = {}): Promise<void> {
  return enqueue(survivor.uuid, async () => {
    requireUsableTraits(survivor, traitId ? [traitId] : []);
    const prepared = { ...(preparedActionOf(survivor) ?? blankAction(survivor)) };
    // A click on a trait answers the newest prompt that is waiting for a roll, unless the user has another action in
    // mind.
    const joinsNewest = !!traitId && !isAsking(prepared) && !prepared.attempt && !prepared.threats.length;
    const prompt = openPrompts(survivor).findLast(({ id }) => (promptId ? id === promptId : joinsNewest));
    if (traitId) prepared.traitIds = [...new Set([...prepared.traitIds, traitId])];
    if (prompt && prompt.id !== prepared.promptId) {
      prepared.promptId = idOf(prompt);
      prepared.attempt = prompt.system.attempt;
      prepared.threats = prepared.threats.filter(({ isPosted }) => !isPosted);
      prepared.isAsker = false;
    }
    keep(survivor, prepared);
  });
}

/**
 * Keeps what is being typed. A long line is refused when it is used, but a huge one must not fill the browser's
 * storage.
 */
export function typeLine(survivor: Survivor, line: "attempt" | "typedThreat", text: string): void {
  change(survivor, () => ({ [line]: text.slice(0, MAX_TEXT) }));
}

export function toggleTrait(survivor: Survivor, traitId: string): void {
  change(survivor, ({ traitIds }) => ({ traitIds: toggled(traitIds, traitId) }));
}

export function togglePush(survivor: Survivor): void {
  change(survivor, ({ push }) => ({ push: !push }));
}

export function addThreat(survivor: Survivor, threat: string): void {
  const text = requiredLine(threat, "blankThreat");
  change(survivor, (prepared) => {
    const listed = listedThreats(prepared);
    const isNew = checkThreats(distinctThreats([...listed, text])).length > listed.length;
    return {
      threats: isNew ? [...prepared.threats, { text, isPosted: false }] : prepared.threats,
      // If the threat was dropped or taken from the suggestions, the one being typed stays in its field.
      typedThreat: threat === prepared.typedThreat ? "" : prepared.typedThreat,
    };
  });
}

/** A threat dropped on the sheet joins the newest open prompt. That is public, so in a private mode it does not. */
export async function receiveThreat(survivor: Survivor, { name, inPart }: Threat): Promise<void> {
  const prompt = openPrompts(survivor).at(-1);
  if (prompt && !isRollingPrivately()) return suggest(prompt, name, true, inPart);
  await beginAction(survivor, { promptId: prompt?.id ?? "" });
  addThreat(survivor, name);
  const threat = { name, inPart: inPart.slice(0, MAX_LINE) };
  change(survivor, ({ droppedThreats = [] }) => ({ droppedThreats: [threat, ...droppedThreats] }));
}

/** Removes one of the user's own threats, from the prompt's card too. */
export function removeThreat(survivor: Survivor, text: string): Promise<void> {
  return enqueue(survivor.uuid, async () => {
    for (const suggestion of chosenSuggestions(preparedActionOf(survivor)?.promptId ?? "")) {
      if (suggestion.author?.isSelf && sameName(suggestion.system.text, text)) await deleteDocument(suggestion);
    }
    change(survivor, ({ threats }) => ({ threats: threats.filter((threat) => !sameName(threat.text, text)) }));
  });
}

/**
 * An interrupted question is finished under its id. One that has other suggestions was withdrawn, and starts afresh.
 */
function promptIdFor({ promptId }: PreparedAction, threats: readonly string[]): string {
  const isUnfinished = suggestionsFor(promptId).every(({ system }) => system.chosen && threats.includes(system.text));
  return (isUnfinished && promptId) || foundry.utils.randomID();
}

/** Posts the attempt and the threats so far, for everyone to see. */
export async function askTable(survivor: Survivor): Promise<void> {
  const prepared = preparedActionOf(survivor);
  if (!prepared || isAsking(prepared)) return;
  requireAbleToAct(survivor);
  const attempt = optionalLine(prepared.attempt);
  const { threats } = preparedRoll(survivor, prepared);
  if (threats.length) checkThreats(threats);

  // The sheet changes now, and not when the server answers, by which time the user may be typing again.
  const promptId = promptIdFor(prepared, threats);
  const posted = threats.map((text) => ({ text, isPosted: true }));
  change(survivor, () => ({ promptId, isAsker: true, threats: posted, typedThreat: "" }));
  promptsBeingPosted.add(promptId);
  reportChange(survivor.uuid);
  await enqueue(survivor.uuid, async () => {
    // The action may have been rolled or abandoned while this waited.
    if (preparedActionOf(survivor)?.promptId === promptId) await writePrompt(survivor, promptId, attempt, threats);
  }).finally(() => promptsBeingPosted.delete(promptId));
}

export function rollPreparedAction(survivor: Survivor): Promise<void> {
  return enqueue(survivor.uuid, async () => {
    const prepared = preparedActionOf(survivor);
    if (!prepared) return;
    const actionId = foundry.utils.randomID();
    change(survivor, () => ({ actionId }));
    // The asker's prompt may be stored without this client having heard so, and must not stay open beside its roll.
    const promptId = prepared.isAsker || isAsking(prepared) ? prepared.promptId : "";
    const suggested = chosenSuggestions(promptId).map(({ system }) => ({ name: system.text, inPart: system.inPart }));
    const known = [...suggested, ...(prepared.droppedThreats ?? [])];
    await writeRoll(survivor, actionId, preparedRoll(survivor, prepared), promptId, known);
    keep(survivor, undefined);
  });
}

/** Drops the action, and withdraws its question if that is this user's. */
export function abandonAction(survivor: Survivor): Promise<void> {
  return enqueue(survivor.uuid, async () => {
    const prepared = preparedActionOf(survivor);
    const prompt = promptById(prepared?.promptId ?? "");
    if (prompt && (prepared?.isAsker || prompt.author?.isSelf)) await deleteDocument(prompt);
    keep(survivor, undefined);
  });
}
