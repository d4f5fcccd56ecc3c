import { openSheet } from "../../foundry/applications/open-sheet.ts";
import { placeWindow } from "../../foundry/applications/window-position.ts";
import { createMissing, missingFrom } from "../../foundry/data/create-missing.ts";
import { ActorModel } from "../../foundry/data/model.ts";
import { getPackDocument } from "../../foundry/data/packs.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import { localize } from "../../foundry/i18n.ts";
import { notify } from "../../foundry/notifications.ts";
import type { Game } from "../../story/game.ts";
import { peopleOfStory } from "../../story/models/person.ts";
import { isStory } from "../../story/models/story.ts";

/** Creates the documents that the world lacks. A deleted folder comes back only if one of those belongs in it. */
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
 * would not report a vetoed write.
 */
export async function importAdventure({ id, adventureId }: Game): Promise<void> {
  requireGM();
  const content = (await getPackDocument(id, "adventure", adventureId)).toObject();
  await importDocuments(content);
  await importEmbeddedDocuments(content);
  const guide = game.journal.get(content.journal[0]?._id ?? "");
  await openSheet(guide);
  if (guide?.sheet instanceof foundry.applications.api.ApplicationV2) placeWindow(guide.sheet);
  // The story opens last, so that it is in front of its guide.
  await openSheet(game.actors.get(content.actors[0]?._id ?? ""));
}

const hasBeenPlayed = ({ system }: { system: unknown }): boolean =>
  system instanceof ActorModel && system.hasBeenPlayed;

/**
 * Foundry's import of an adventure overwrites what the world already has. This takes played actors off its list.
 * A played story's people are kept too, since the GM may have written notes on them.
 */
export function keepPlayedActors(toUpdate: Adventure.ImportData["toUpdate"]): void {
  const listed = toUpdate.Actor ?? [];
  const played = game.actors.filter((actor) => hasBeenPlayed(actor) && listed.some(({ _id }) => _id === actor.id));
  if (played.length === 0) return;
  const people = played.flatMap((actor: unknown) => (isStory(actor) ? peopleOfStory(actor) : []));
  const keptIds = new Set<unknown>([...played, ...people].map(({ id }) => id));
  toUpdate.Actor = listed.filter(({ _id }) => !keptIds.has(_id));
  for (const { name } of played) notify("info", localize("Welcome.kept", { name }), { permanent: true });
}
