// The logs of survivors who have been deleted or overwritten. A world setting holds them, by origin id.
import { enqueue } from "../../foundry/data/queue.ts";
import { saveSetting } from "../../foundry/data/settings.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { derivedId } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import { mergeLogs, type SurvivorLog } from "../rules/log.ts";

/** A uuid has dots, and so cannot be a key in Foundry's data. */
export const originIdOf = (survivorUuid: string): string => derivedId(survivorUuid);

export const archivedLogs = (): Record<string, SurvivorLog> => game.settings.get(SYSTEM, "survivorLogs");

export const archivedLog = (survivorUuid: string): SurvivorLog | undefined => archivedLogs()[originIdOf(survivorUuid)];

/** Keeps what the story tells of a survivor, and the results of those actions whose cards are still in chat. */
export function archiveLog(survivorUuid: string, log: SurvivorLog): Promise<void> {
  return enqueue("survivorLogs", async () => {
    const before = mergeLogs(archivedLog(survivorUuid), undefined);
    const shown = Object.entries(log.results).filter(([id]) => game.messages.has(id));
    const after = mergeLogs(before, { ...log, results: Object.fromEntries(shown) });
    if (JSON.stringify(after) === JSON.stringify(before)) return;
    if (!game.user.isGM) refuse("storyNeedsGM");
    await saveSetting("survivorLogs", { ...archivedLogs(), [originIdOf(survivorUuid)]: after });
  });
}
