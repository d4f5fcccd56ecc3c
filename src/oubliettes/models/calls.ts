// The GM's call for a trial is only a card in chat. It is open until a trial's card answers it, or its scene is over.
import { findMessages } from "../../foundry/chat/message-index.ts";
import { idOf, isMessage } from "../../foundry/data/documents.ts";
import { lastPlayedStory } from "../../story/models/current.ts";
import type { Delver } from "./delver.ts";

export type Call = ChatMessage.OfType<"call">;

/** The index key of the calls on a delver, and of the trials that answer them. */
export const callsKey = (delverUuid: string): string => `calls ${delverUuid}`;

/** A later call on the same delver replaces an earlier one. */
export function openCall(delver: Delver): Call | undefined {
  const messages: unknown[] = findMessages(callsKey(delver.uuid));
  const call = messages.findLast((message) => isMessage(message, "call"));
  if (!call?.visible || call.system.run !== lastPlayedStory("campaign")?.system.openStep?.system.run) return undefined;
  const isAnswered = messages.some((message) => isMessage(message, "trial") && message.system.callId === idOf(call));
  return isAnswered ? undefined : call;
}
