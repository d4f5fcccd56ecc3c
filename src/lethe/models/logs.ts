// Reading what has happened to a survivor, whether or not they still exist.
import { actorsOf } from "../../foundry/data/documents.ts";
import { mergeLogs, type ActionResult, type SurvivorLog, type TraitEvent } from "../rules/log.ts";
import { archivedLog, archivedLogs, originIdOf } from "./archive.ts";
import { survivorAt } from "./survivor.ts";

export function actionResult(survivorUuid: string, actionId: string): ActionResult | undefined {
  const system = survivorAt(survivorUuid)?.system;
  const result = system?.log.results[actionId];
  return system && actionId in system.ledger ? result : (result ?? archivedLog(survivorUuid)?.results[actionId]);
}

/** Gives the words of an action. Those of a private one go with its survivor. */
export const attemptText = (survivorUuid: string, actionId: string): string =>
  (survivorAt(survivorUuid)?.system.ledger[actionId] ?? archivedLog(survivorUuid)?.attempts[actionId])?.attempt ?? "";

export function forgettingEvent(survivorUuid: string, id: string): TraitEvent | undefined {
  const findIn = (log: SurvivorLog | undefined): TraitEvent | undefined =>
    Object.values(log?.events ?? {}).find(({ entryId, isOwn }) => isOwn && entryId === id);
  const log = survivorAt(survivorUuid)?.system.log;
  return findIn(log) ?? findIn(mergeLogs(archivedLog(survivorUuid), log));
}

/** One log for each survivor that the world has or has had. */
export function allLogs(): SurvivorLog[] {
  const logs = new Map(Object.entries(archivedLogs()));
  for (const { uuid, system } of actorsOf("survivor")) {
    logs.set(originIdOf(uuid), mergeLogs(logs.get(originIdOf(uuid)), system.log));
  }
  return [...logs.values()];
}
