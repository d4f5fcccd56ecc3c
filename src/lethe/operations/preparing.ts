// Beginning an action. Nothing is posted until the user asks the table.
import { cardMessage, createMessage } from "../../foundry/chat/post.ts";
import { reportChange } from "../../foundry/data/changes.ts";
import { idOf } from "../../foundry/data/documents.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { audienceOf } from "../../rules/audience.ts";
import { MAX_TEXT, optionalLine } from "../../rules/input.ts";
import { rollVisibility } from "../models/audience.ts";
import { draftOf, drafts, promptsBeingPosted, type Draft } from "../models/draft.ts";
import { canLead, openPrompts, suggestionsFor, validHelp } from "../models/prompts.ts";
import type { Survivor } from "../models/survivor.ts";
import { checkThreats, distinctThreats } from "../rules/pool.ts";
import type { Threat } from "../rules/threats.ts";
import { changeHelp, suggest, writeSuggestion } from "./asking.ts";
import { requireAbleToAct, requireUsableTraits } from "./rolling.ts";

/** An action can be begun with a trait, or with a threat that was dropped. */
export interface BeginOptions {
  traitId?: string;
  threat?: Threat;
}

const blankDraft = ({ system }: Survivor): Draft => ({
  rerollCount: system.rerollCount,
  attempt: "",
  traitIds: [],
  push: false,
  threats: [],
  promptId: foundry.utils.randomID(),
});

/** Begins an action, or adds to the survivor's action that is not yet rolled. Resolves to the id of its prompt. */
export async function beginAction(survivor: Survivor, { traitId, threat }: BeginOptions): Promise<string> {
  const added = traitId ? [traitId] : [];
  // A question or a roll that is on its way is saved first.
  await enqueue(survivor.uuid, async () => requireUsableTraits(survivor, added));
  const draft = draftOf(survivor) ?? blankDraft(survivor);
  const prompt = draft.attempt ? undefined : openPrompts(survivor).findLast(canLead);
  const id = prompt ? idOf(prompt) : draft.promptId;
  const withTraits = (traitIds: string[]): string[] => [...new Set([...traitIds, ...draft.traitIds, ...added])];
  if (prompt) {
    if (threat) await suggest(survivor, id, threat);
    if (traitId) await changeHelp(survivor, id, ({ traitIds }) => ({ traitIds: withTraits(traitIds) }));
    if (draftOf(survivor)?.threats.length === 0) drafts.set(survivor.uuid, undefined);
    return id;
  }
  const threats = threat ? [...draft.threats, threat] : draft.threats;
  if (threat) checkThreats(distinctThreats(threats.map(({ name }) => name)));
  drafts.set(survivor.uuid, { ...draft, traitIds: withTraits([]), threats });
  return id;
}

/** A long line is refused when it is used, but a huge one must not fill the browser's storage. */
export function typeAttempt(survivor: Survivor, text: string): void {
  const draft = draftOf(survivor);
  if (draft) drafts.set(survivor.uuid, { ...draft, attempt: text.slice(0, MAX_TEXT) });
}

/** An interrupted question is finished under its id. One with other answers was withdrawn, and starts afresh. */
function promptIdFor({ promptId, threats }: Draft): string {
  const isOwn = ({ system }: { system: { text: string } }): boolean => threats.some(({ name }) => name === system.text);
  return suggestionsFor(promptId).every(isOwn) ? promptId : foundry.utils.randomID();
}

/** Posts the question, for those who would see this user's roll. */
export async function askTable(survivor: Survivor): Promise<void> {
  const draft = draftOf(survivor);
  if (!draft || promptsBeingPosted.has(draft.promptId)) return;
  requireAbleToAct(survivor);
  const { uuid, name } = survivor;
  const attempt = optionalLine(draft.attempt);
  const card = { survivorUuid: uuid, survivorName: name, rerollCount: draft.rerollCount, attempt, hasThreats: false };
  const { author, whisper } = rollVisibility(survivor);

  // The panel changes now, and not when the server answers, by which time the user may be typing a threat.
  const promptId = promptIdFor(draft);
  drafts.set(uuid, { ...draft, promptId });
  promptsBeingPosted.add(promptId);
  reportChange(uuid);
  await enqueue(uuid, async () => {
    // The threats show nowhere without the prompt, so the table sees all of the question or none of it.
    for (const threat of draft.threats)
      await writeSuggestion(promptId, threat, true, audienceOf(whisper, false, author));
    const options = { _id: promptId, actor: survivor, author, whisper };
    await createMessage(cardMessage("prompt", { ...card, ...validHelp(survivor, draft) }, options));
  }).finally(() => promptsBeingPosted.delete(promptId));
}
