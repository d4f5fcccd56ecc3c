import { actorsOf } from "../../foundry/data/documents.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import type { Survivor } from "../models/survivor.ts";

function saveWordsOf(survivor: Survivor): Promise<void> {
  return enqueue(survivor.uuid, async () => {
    const { missingWords } = survivor.system;
    if (Object.keys(missingWords).length) await survivor.system.save({ ledger: missingWords });
  });
}

/**
 * Gives the ledger entries of 0.1.0 their words, before anybody can rename a survivor. This is not a world migration,
 * since that would wait for a GM, and would write the whole ledger over whatever a player had just added.
 */
export async function saveMissingWords(): Promise<void> {
  const owned = actorsOf("survivor").filter(({ isOwner }) => isOwner);
  await Promise.all(owned.map(saveWordsOf));
}
