// An action before the table is asked. Each user has at most one for each survivor, kept in their browser.
import { LocalStore } from "../../foundry/data/local-store.ts";
import type { Threat } from "../rules/threats.ts";
import { isAnswered, promptById } from "./prompts.ts";
import type { Survivor } from "./survivor.ts";

export interface Draft {
  /** The survivor's `rerollCount` when it was begun. */
  rerollCount: number;
  attempt: string;
  traitIds: string[];
  push: boolean;
  /** Threats that were dropped on it, which are posted with the question. */
  threats: Threat[];
  /** The id that its prompt will have. After a reload, the chat log shows whether that was posted. */
  promptId: string;
}

/** By survivor uuid. A draft is kept after asking, so that it comes back if somebody else deletes the prompt. */
export const drafts = new LocalStore<Draft>("draftActions");

/** The answer that this user has typed and not yet sent, by prompt id. */
export const typedThreats = new LocalStore<string>("typedThreats");

/** The ids of the prompts that this client is posting. */
export const promptsBeingPosted = new Set<string>();

/** Gives this user's draft, unless it is in chat, has been rolled, or was meant for an earlier character. */
export function draftOf(survivor: Survivor): Draft | undefined {
  const draft = drafts.get(survivor.uuid);
  if (draft?.rerollCount !== survivor.system.rerollCount) return undefined;
  return promptById(draft.promptId) || isAnswered(survivor, draft.promptId) ? undefined : draft;
}
