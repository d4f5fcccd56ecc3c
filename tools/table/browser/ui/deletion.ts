/** Nothing is deleted from the interface without a question. */
import { ask } from "../apps/dialog.ts";
import type { Document } from "../documents/document.ts";
import { el } from "../html.ts";

export const confirmDeletion = async (name: string): Promise<boolean> =>
  (await ask(`Delete ${name}`, "Delete", el("p", {}, "This cannot be undone."))) !== null;

export async function deleteDocument(target: Document): Promise<void> {
  if (await confirmDeletion(target.name || "this result")) await target.delete();
}
