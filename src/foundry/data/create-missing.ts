// Creating documents under ids of their own, without overwriting any that the world has.
import { refuse } from "../../rules/refusal.ts";
import { awaitAnswer } from "./writes.ts";

interface Identified {
  _id: string | null;
}

interface StoredIds {
  has(id: string): boolean;
  invalidDocumentIds: Set<string>;
}

/** Foundry's types disagree on whether embedded documents keep their ids by default. */
export const KEEP_IDS = { keepId: true, keepEmbeddedIds: true } as const;

/** A document that fails validation is hidden from its collection, but importing over it would still lose its data. */
export function missingFrom<T extends Identified>(stored: StoredIds, documents: T[]): T[] {
  return documents.filter(({ _id }) => !stored.has(_id ?? "") && !stored.invalidDocumentIds.has(_id ?? ""));
}

/** Creates the documents that a collection lacks, in one write. Refuses if a module vetoes any of them. */
export async function createMissing<T extends Identified>(
  stored: StoredIds,
  documents: T[],
  create: (missing: T[], options: typeof KEEP_IDS) => Promise<unknown>,
): Promise<void> {
  const missing = missingFrom(stored, documents);
  if (missing.length) await awaitAnswer(create(missing, { ...KEEP_IDS }));
  if (missingFrom(stored, documents).length) refuse("notSaved");
}
