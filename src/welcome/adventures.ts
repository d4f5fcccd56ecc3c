import { openSheet } from "../foundry/applications/open-sheet.ts";
import { getPackDocument } from "../foundry/data/packs.ts";
import { requireGM } from "../foundry/data/permissions.ts";
import type { GameId } from "../foundry/game-id.ts";

function missingFrom<T extends { _id: string | null }>(world: { has(id: string): boolean }, documents: T[]): T[] {
  return documents.filter(({ _id }) => !world.has(_id ?? ""));
}

/** Imports what the world lacks of a game's adventure, and opens it. Foundry's own import would overwrite the rest. */
export async function importAdventure(gameId: GameId): Promise<void> {
  requireGM();
  const adventure = await getPackDocument(gameId, "adventure");
  const { actors, journal, items, folders } = adventure.toObject();
  const missing = {
    actors: missingFrom(game.actors, actors),
    journal: missingFrom(game.journal, journal),
    items: missingFrom(game.items, items),
    folders: missingFrom(game.folders, folders),
  };
  const isFirstImport = Object.values(missing).flat().length === [actors, journal, items, folders].flat().length;
  if (isFirstImport) await adventure.import();
  else if (missing.actors.length || missing.journal.length) await adventure.clone(missing, { keepId: true }).import();
  await openSheet(game.actors.get(actors[0]?._id ?? ""));
  await openSheet(game.journal.get(journal[0]?._id ?? ""));
}
