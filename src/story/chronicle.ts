// The chronicle is the journal entry that holds the story so far.
import { openSheet } from "../foundry/applications/open-sheet.ts";
import { renderTemplate } from "../foundry/applications/templates.ts";
import { requireGM } from "../foundry/data/permissions.ts";
import { enqueue } from "../foundry/data/queue.ts";
import { awaitCreated, updateDocument } from "../foundry/data/writes.ts";
import { localize } from "../foundry/i18n.ts";
import { SYSTEM } from "../foundry/system.ts";
import { derivedId } from "../rules/records.ts";
import { refuse } from "../rules/refusal.ts";

type Page = JournalEntryPage.Implementation;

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
  /**
   * Version 0.1.0 kept nothing of a deleted character, so its page may be the only record of one. If this is set,
   * that page is replaced only by one that has all of its lines.
   */
  keepsEarlierLines?: boolean;
}

export interface ChronicleView {
  sections: { heading: string; paragraphs: string[]; lines: string[] }[];
}

/** A game that tells its story so far. */
export interface ChronicleProvider {
  chroniclePages(): ChroniclePage[];
}

export const chronicleProviders: ChronicleProvider[] = [];

async function renderPage({ sections }: ChroniclePage): Promise<string> {
  const view: ChronicleView = {
    sections: sections.map(({ heading, framing = "", lines }) => {
      return { heading, paragraphs: framing.split("\n").filter((paragraph) => paragraph.trim()), lines };
    }),
  };
  // Foundry turns [[1d6]], @UUID[…] and web addresses into links, unless they are split across elements.
  return (await renderTemplate("chronicle", view)).replace(/[[@]|:(?=\/\/)/g, "<span>$&</span>");
}

const parse = (html: string): HTMLElement => new DOMParser().parseFromString(html, "text/html").body;

const linesIn = (html: string): string[] => [...parse(html).querySelectorAll("p")].map((line) => line.textContent);

/** The server spells HTML in its own way, so the hash is of what the HTML means. */
const fingerprint = ({ id }: ChroniclePage, html: string): string => derivedId(id, parse(html).innerHTML.trim());

/** Whether the page is this story's, and is still as it was written. One that the GM has edited is left alone. */
function canReplace(page: Page, story: ChroniclePage, content: string): boolean {
  const [written, stored] = [page.getFlag(SYSTEM, "written"), page.text.content ?? ""];
  if (written === fingerprint(story, stored)) return true;
  // This is how 0.1.0 marked its pages.
  if (written !== story.id + derivedId(stored)) return false;
  const lines = new Set(linesIn(content));
  return !story.keepsEarlierLines || linesIn(stored).every((line) => lines.has(line));
}

async function writePage(journal: JournalEntry.Implementation, story: ChroniclePage): Promise<void> {
  const content = await renderPage(story);
  const flagsFor = (html: string): Page["flags"] => ({ [SYSTEM]: { written: fingerprint(story, html) } });
  // The text and its flag are one write, so that an interruption cannot leave a page that looks edited.
  const data = { text: { content }, flags: flagsFor(content) };
  let page: Page | undefined = journal.pages.find((other) => canReplace(other, story, content));
  if (page) await updateDocument(page, data);
  else if (story.sections.length) {
    const sort = Math.max(0, ...journal.pages.map((other) => other.sort)) + 1;
    const pages = journal.createEmbeddedDocuments("JournalEntryPage", [
      { ...data, name: story.title, type: "text", sort },
    ]);
    page = await awaitCreated(pages.then(([created]) => created));
  }
  // This writes nothing, unless the server has removed something from the HTML.
  if (page) await updateDocument(page, { flags: flagsFor(page.text.content ?? "") });
}

/** Writes the story so far to the chronicle, and opens it. */
export function writeChronicle(): Promise<JournalEntry.Implementation> {
  return enqueue("chronicle", async () => {
    requireGM();
    const stories = chronicleProviders.flatMap((provider) => provider.chroniclePages());
    const existing = game.journal.find((entry) => !!entry.getFlag(SYSTEM, "chronicle"));
    if (!existing && !stories.some(({ sections }) => sections.length)) refuse("noStory");
    const data = { name: localize("Chronicle.title"), flags: { [SYSTEM]: { chronicle: true } } };
    const journal = existing ?? (await awaitCreated(JournalEntry.create(data)));
    for (const story of stories) await writePage(journal, story);
    await openSheet(journal);
    return journal;
  });
}
