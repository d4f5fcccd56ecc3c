import { openSheet } from "../../foundry/applications/open-sheet.ts";
import { fitIntoArea } from "../../foundry/applications/placement.ts";
import { createMissing, missingFrom } from "../../foundry/data/create-missing.ts";
import { getPackDocument } from "../../foundry/data/packs.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import type { Game } from "../../story/game.ts";

/** A folder that the GM has emptied and deleted is not wanted back, so only those of missing documents are created. */
async function importDocuments({ folders, actors, items, journal }: Adventure.Source): Promise<void> {
  const missing = [
    missingFrom(game.actors, actors),
    missingFrom(game.items, items),
    missingFrom(game.journal, journal),
  ];
  const neededFolders = folders.filter(({ _id }) => missing.flat().some(({ folder }) => folder === _id));
  await createMissing(game.folders, neededFolders, (...args) => CONFIG.Folder.documentClass.createDocuments(...args));
  await createMissing(game.actors, actors, (...args) => CONFIG.Actor.documentClass.createDocuments(...args));
  await createMissing(game.items, items, (...args) => CONFIG.Item.documentClass.createDocuments(...args));
  await createMissing(game.journal, journal, (...args) => CONFIG.JournalEntry.documentClass.createDocuments(...args));
}

/** Brings back the prepared scenes and pages that were deleted from documents which the world still has. */
async function importEmbeddedDocuments({ actors, journal }: Adventure.Source): Promise<void> {
  for (const { _id, items } of actors) {
    const actor = game.actors.get(_id ?? "");
    if (!actor) continue;
    await createMissing(actor.items, items, (...args) => actor.createEmbeddedDocuments("Item", ...args));
  }
  for (const { _id, pages } of journal) {
    const entry = game.journal.get(_id ?? "");
    if (!entry) continue;
    await createMissing(entry.pages, pages, (...args) => entry.createEmbeddedDocuments("JournalEntryPage", ...args));
  }
}

/**
 * Imports what the world lacks of a game's adventure, and opens it. Foundry's own import would overwrite the rest, and
 * would go on past a vetoed write without a word.
 */
export async function importAdventure({ id, adventureId }: Game): Promise<void> {
  requireGM();
  const content = (await getPackDocument(id, "adventure", adventureId)).toObject();
  await importDocuments(content);
  await importEmbeddedDocuments(content);
  await openSheet(game.actors.get(content.actors[0]?._id ?? ""));
  const guide = game.journal.get(content.journal[0]?._id ?? "");
  await openSheet(guide);
  if (guide?.sheet instanceof foundry.applications.api.ApplicationV2) fitIntoArea(guide.sheet);
}
