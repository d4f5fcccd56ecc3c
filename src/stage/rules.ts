import { openSheet } from "../foundry/applications/open-sheet.ts";
import { placeWindow } from "../foundry/applications/window-position.ts";
import { getPackDocument } from "../foundry/data/packs.ts";
import type { Game } from "../story/game.ts";

/** The first page is all that a player needs. */
export async function openRules({ id }: Game): Promise<void> {
  const journal = await getPackDocument(id, "rules");
  const [first] = journal.pages.contents.toSorted((a, b) => a.sort - b.sort);
  await openSheet(journal, { pageId: first?.id });
  if (journal.sheet instanceof foundry.applications.api.ApplicationV2) placeWindow(journal.sheet);
}
