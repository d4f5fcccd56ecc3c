// What a player says they do is only a card in chat, which the GM can turn into a call for a trial. It is open until a
// trial's card answers it, or play moves on.
import { findCards } from "../../foundry/chat/message-index.ts";
import { idOf } from "../../foundry/data/documents.ts";
import { withIds } from "../../rules/records.ts";
import { rulingIdOf } from "../rules/attempts.ts";
import type { Delver } from "./delver.ts";
import { latestScene, openScene } from "./world.ts";

export type Call = ChatMessage.OfType<"call">;

/** The index key of a delver's calls, and of the trials that answer them. */
export const callsKey = (delverUuid: string): string => `calls ${delverUuid}`;

/** Gives the run of the open scene, or else names the time since the last one. */
export const runForCalls = (): string => openScene()?.system.run ?? `after-${latestScene()?.system.run ?? ""}`;

export const answerTo = (call: Call): ChatMessage.OfType<"trial"> | undefined =>
  findCards(callsKey(call.system.delver), "trial").find(({ system }) => system.callId === idOf(call));

/** A roll stands when its card is deleted. A ruling can then be given again. */
const isRolled = ({ system }: Delver, callId: string): boolean =>
  withIds({ ...system.actions, ...system.casualAttempts }).some(
    (record) => record.callId === callId && record.id !== rulingIdOf(callId),
  );

/** A delver's later call replaces an earlier one. */
export const latestCall = (delver: Delver): Call | undefined => findCards(callsKey(delver.uuid), "call").at(-1);

export function openCall(delver: Delver, run = runForCalls()): Call | undefined {
  const call = latestCall(delver);
  return call?.system.run === run && call.visible && !answerTo(call) && !isRolled(delver, idOf(call))
    ? call
    : undefined;
}
