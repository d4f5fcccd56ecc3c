// The chronicle is the journal entry that holds the story so far. A page that the GM has edited is left alone.
import { enqueue } from "../../foundry/data/queue.ts";
import { updateDocument } from "../../foundry/data/writes.ts";
import { parseHtml } from "../../foundry/rich-text/html.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { derivedId } from "../../rules/records.ts";

export type Page = JournalEntryPage.Implementation;

export const findChronicle = (): JournalEntry.Implementation | undefined =>
  game.journal.find((entry) => !!entry.getFlag(SYSTEM, "chronicle"));

/** The server spells HTML in its own way, so a page is compared by what its HTML means. */
const respelled = (html: string): string => parseHtml(html).innerHTML.trim();

export const pageFlags = (storyId: string, title: string, html: string): Page["flags"] => ({
  [SYSTEM]: { storyId, title, written: derivedId(storyId, respelled(html)) },
});

/** Reads each page once. The function that it gives finds a story's page, if that is still as it was written. */
export function pageFinder(journal?: JournalEntry.Implementation): (storyId: string) => Page | undefined {
  const pages = (journal?.pages.contents ?? []).map((page) => {
    const [owner, written] = [page.getFlag(SYSTEM, "storyId"), page.getFlag(SYSTEM, "written")];
    const stored = (written && page.text.content) || "";
    return { page, owner, written, html: respelled(stored), oldHash: derivedId(stored) };
  });
  return (storyId) => {
    // Versions before 0.3.0 did not store whose a page is, so those pages are tried for every story.
    const possible = pages.filter(({ owner = storyId }) => owner === storyId);
    const found =
      possible.find(({ written, html }) => written === derivedId(storyId, html)) ??
      // This is how 0.1.0 marked its pages.
      possible.find(({ written, oldHash }) => written === storyId + oldHash);
    return found?.page;
  };
}

/** Leaves a story's page as it is for good. Whatever has that story's id from now on gets a page of its own. */
export function closePage(storyId: string): Promise<void> {
  return enqueue("chronicle", async () => {
    const page = pageFinder(findChronicle())(storyId);
    if (page) await updateDocument(page, { flags: { [SYSTEM]: { written: "" } } });
  });
}
