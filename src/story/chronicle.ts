// The chronicle is the journal entry that holds the story so far.
import { openSheet } from "../foundry/applications/open-sheet.ts";
import { renderTemplate } from "../foundry/applications/templates.ts";
import { requireGM } from "../foundry/data/permissions.ts";
import { enqueue } from "../foundry/data/queue.ts";
import { localize } from "../foundry/i18n.ts";
import { SYSTEM } from "../foundry/system.ts";
import { derivedId } from "../rules/records.ts";
import { refuse } from "../rules/refusal.ts";

export interface ChronicleSection {
  heading: string;
  framing?: string;
  lines: string[];
}

export interface ChroniclePage {
  /** Finds the same page again when the chronicle is next written. */
  id: string;
  title: string;
  sections: ChronicleSection[];
}

/** A game that tells its story so far. */
export interface ChronicleProvider {
  chroniclePages(): ChroniclePage[];
}

export const chronicleProviders: ChronicleProvider[] = [];

const contentHash = (page: JournalEntryPage.Implementation): string => derivedId(page.text.content ?? "");

async function writePage(journal: JournalEntry.Implementation, story: ChroniclePage): Promise<void> {
  // Foundry turns [[1d6]], @UUID[…] and web addresses into links, unless they are split across elements.
  const content = (await renderTemplate("chronicle", story)).replace(/[[@]|:(?=\/\/)/g, "<span>$&</span>");
  // If the GM has edited our page, its hash no longer matches. It is then left alone, and a new one is added.
  const unedited = journal.pages.find((page) => page.getFlag(SYSTEM, "written") === story.id + contentHash(page));
  if (!unedited && !story.sections.length) return;
  await unedited?.update({ text: { content } });
  const sort = Math.max(0, ...journal.pages.map((page) => page.sort)) + 1;
  const data = { name: story.title, type: "text", text: { content }, sort } as const;
  const page = unedited ?? (await journal.createEmbeddedDocuments("JournalEntryPage", [data]))[0];
  // The server tidies HTML, so the hash is taken afterwards, from what it kept.
  await page?.update({ flags: { [SYSTEM]: { written: story.id + contentHash(page) } } });
}

/** Writes the story so far to the chronicle, and opens it. */
export function writeChronicle(): Promise<JournalEntry.Implementation> {
  return enqueue("chronicle", async () => {
    requireGM();
    const stories = chronicleProviders.flatMap((provider) => provider.chroniclePages());
    const existing = game.journal.find((entry) => !!entry.getFlag(SYSTEM, "chronicle"));
    if (!existing && !stories.some(({ sections }) => sections.length)) refuse("noStory");
    const journal =
      existing ??
      (await JournalEntry.create({ name: localize("Chronicle.title"), flags: { [SYSTEM]: { chronicle: true } } })) ??
      refuse("notSaved");
    for (const story of stories) await writePage(journal, story);
    await openSheet(journal);
    return journal;
  });
}
