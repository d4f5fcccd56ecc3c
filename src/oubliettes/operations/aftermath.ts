// A wound or a reward is written to its delver, while a GM may be taking back its cause on the scene.
import { deleteDocument } from "../../foundry/data/writes.ts";
import type { Delver } from "../models/delver.ts";

/** Deletes a new wound or reward if a GM took it back while it was being saved. Resolves to whether it stays. */
export async function keepIfStillDue(delver: Delver, itemId: string, isDue: () => boolean): Promise<boolean> {
  const item = delver.items.get(itemId);
  if (item && !isDue()) await deleteDocument(item);
  return delver.items.has(itemId);
}
