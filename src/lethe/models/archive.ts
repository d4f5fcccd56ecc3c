// The logs of survivors who have been deleted or overwritten. A world setting holds them, by origin id.
import { enqueue } from "../../foundry/data/queue.ts";
import { saveSetting } from "../../foundry/data/settings.ts";
import { runAndNotify } from "../../foundry/refusals.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { derivedId } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import { mergeLogs, type SurvivorLog } from "../rules/log.ts";

/** `revision` rises with each write of this log. Version 0.2.0 stored none. */
export type ArchivedLog = SurvivorLog & { revision?: number };

/** A uuid has dots, and so cannot be a key in Foundry's data. */
export const originIdOf = (survivorUuid: string): string => derivedId(survivorUuid);

export const archivedLogs = (): Record<string, ArchivedLog> => game.settings.get(SYSTEM, "survivorLogs");

export const archivedLog = (survivorUuid: string): ArchivedLog | undefined => archivedLogs()[originIdOf(survivorUuid)];

/** Keeps what the story tells of a survivor, and the results of those actions whose cards are still in chat. */
export function archiveLog(survivorUuid: string, log: SurvivorLog): Promise<void> {
  return enqueue("survivorLogs", async () => {
    const before = mergeLogs(archivedLog(survivorUuid), undefined);
    const shown = Object.entries(log.results).filter(([id]) => game.messages.has(id));
    const after = mergeLogs(before, { ...log, results: Object.fromEntries(shown) });
    if (JSON.stringify(after) === JSON.stringify(before)) return;
    if (!game.user.isGM) refuse("storyNeedsGM");
    const revision = (archivedLog(survivorUuid)?.revision ?? 0) + 1;
    const archived: ArchivedLog = { ...after, revision };
    await saveSetting("survivorLogs", { ...archivedLogs(), [originIdOf(survivorUuid)]: archived });
  });
}

/** The highest revision of each log that this client has seen the setting hold. */
const seenLogs = new Map<string, ArchivedLog>();

function lostLogs(): [string, ArchivedLog][] {
  const stored = archivedLogs();
  return [...seenLogs].filter(([id, { revision = 0 }]) => revision > (stored[id]?.revision ?? 0));
}

/** A setting is saved whole, so one GM's write can erase a log that another has just added. This writes it back. */
export function onArchiveChange(): void {
  if (!game.user.isGM) return;
  for (const [id, log] of [...Object.entries(archivedLogs()), ...lostLogs()]) seenLogs.set(id, log);
  const restore = async (): Promise<void> => {
    const lost = lostLogs();
    if (lost.length) await saveSetting("survivorLogs", { ...archivedLogs(), ...Object.fromEntries(lost) });
  };
  void runAndNotify(() => enqueue("survivorLogs", restore));
}
