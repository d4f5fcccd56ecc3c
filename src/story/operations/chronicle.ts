// Writes the story so far to the journal.
import { requireGM } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { awaitCreated, updateDocument } from "../../foundry/data/writes.ts";
import { localize } from "../../foundry/i18n.ts";
import { parseHtml } from "../../foundry/rich-text/html.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { escapeText, textToHtml } from "../../rules/plain-html.ts";
import { derivedId } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import { games } from "../game.ts";
import { findChronicle, pageFinder, pageFlags, type Page } from "../models/chronicle-pages.ts";
import { storiesOf } from "../models/current.ts";
import { headingOf, tell, type Chapter, type Telling } from "../models/telling.ts";
import { nextPosition } from "../rules/order.ts";
import { asLines, paragraphsOf } from "../rules/telling.ts";

/** Gives each game's stories by name, and then what it played outside them. */
function allTellings(): Telling[] {
  return games.flatMap((definition) => {
    const teller = definition.teller();
    const stories = storiesOf(definition.storyType).sort((a, b) => a.name.localeCompare(b.name));
    return stories.map((story) => tell(story, teller)).concat(teller.outsideStories?.() ?? []);
  });
}

const quoted = (html = ""): string[] => (html ? [`<blockquote dir="auto">${html}</blockquote>`] : []);

const asParagraphs = (text: string): string[] =>
  paragraphsOf(text).map((paragraph) => `<p dir="auto">${escapeText(paragraph)}</p>`);

function chapterHtml(chapter: Chapter): string {
  const hasNumbers = game.settings.get(SYSTEM, "journalNumbers");
  const lines = asLines(chapter.passages).filter(({ kind }) => hasNumbers || kind !== "numbers");
  return [
    `<h2 dir="auto">${escapeText(headingOf(chapter))}</h2>`,
    ...quoted(chapter.framing),
    ...lines.flatMap((line) => (line.kind === "shown" ? quoted(line.html) : asParagraphs(line.text))),
  ].join("\n");
}

const linesIn = (html: string): string[] => [...parseHtml(html).querySelectorAll("p")].map((line) => line.textContent);

/**
 * Version 0.1.0 kept nothing of a deleted character, so its page of what was played outside any story may be the only
 * record of one. That version's mark starts with the page's id.
 */
function wouldLoseLines(page: Page, id: string, content: string): boolean {
  if (game.actors.has(id) || !page.getFlag(SYSTEM, "written")?.startsWith(id)) return false;
  const lines = new Set(linesIn(content));
  return linesIn(page.text.content ?? "").some((line) => !lines.has(line));
}

interface Collection<Member> {
  get(id: string): Member | undefined;
  invalidDocumentIds: Set<string>;
}

/** Creates a document under the first free id that follows from its cause, so two GMs at once make the same one. */
async function createOnce<Member>(
  collection: Collection<Member>,
  cause: string,
  create: (id: string) => Promise<Member | undefined>,
): Promise<Member> {
  let id = derivedId(cause);
  while (collection.get(id) || collection.invalidDocumentIds.has(id)) id = derivedId(id);
  try {
    return await awaitCreated(create(id));
  } catch (error) {
    const theirs = collection.get(id);
    if (!theirs) throw error;
    return theirs;
  }
}

async function writePage(journal: JournalEntry.Implementation, telling: Telling, earlier?: Page): Promise<void> {
  const { id, title, premise, chapters } = telling;
  const content = [textToHtml(premise), ...chapters.map(chapterHtml)].filter(Boolean).join("\n");
  // The text and its flags are one write, so that an interruption cannot leave a page that looks edited.
  const data = { text: { content }, flags: pageFlags(id, title, content) };
  let page = earlier && !wouldLoseLines(earlier, id, content) ? earlier : undefined;
  // The server spells HTML in its own way, so Foundry would take the same text for a change.
  const isSame = (flag: "written" | "title"): boolean => page?.getFlag(SYSTEM, flag) === data.flags[SYSTEM]?.[flag];
  if (isSame("written") && isSame("title")) return;
  // The page follows its story's name, unless the GM has given it another.
  const isNamedByUs = page?.name === page?.getFlag(SYSTEM, "title");
  if (page) await updateDocument(page, { ...data, ...(isNamedByUs && { name: title }) });
  else if (chapters.length) {
    const sort = nextPosition(journal.pages.map((other) => other.sort));
    page = await createOnce<Page>(journal.pages, id, async (_id) => {
      const created = { ...data, _id, name: title, type: "text", sort } as const;
      return (await journal.createEmbeddedDocuments("JournalEntryPage", [created], { keepId: true }))[0];
    });
  }
  // The server may have cleaned the HTML.
  const stored = page?.text.content ?? "";
  if (page && stored !== content) await updateDocument(page, { flags: pageFlags(id, title, stored) });
}

/** Writes the story so far to the chronicle. */
export function writeChronicle(): Promise<JournalEntry.Implementation> {
  return enqueue("chronicle", async () => {
    requireGM();
    const tellings = allTellings();
    const existing = findChronicle();
    if (!existing && !tellings.some(({ chapters }) => chapters.length)) refuse("noStory");
    const data = { name: localize("Chronicle.title"), flags: { [SYSTEM]: { chronicle: true } } };
    const journal =
      existing ??
      (await createOnce<JournalEntry.Implementation>(game.journal, "chronicle", (_id) =>
        JournalEntry.create({ ...data, _id }, { keepId: true }),
      ));
    const findPage = pageFinder(journal);
    for (const telling of tellings) await writePage(journal, telling, findPage(telling.id));
    return journal;
  });
}
