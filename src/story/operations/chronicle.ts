// The chronicle is the journal entry that holds the story so far.
import { requireGM } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { saveSetting } from "../../foundry/data/settings.ts";
import { awaitCreated, updateDocument } from "../../foundry/data/writes.ts";
import { localize } from "../../foundry/i18n.ts";
import { parseHtml, publicHtml } from "../../foundry/rich-text/html.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { escapeText, textToHtml } from "../../rules/plain-html.ts";
import { derivedId } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import { allChroniclePages, type ChroniclePage, type ChronicleSection } from "../models/telling.ts";
import { nextPosition } from "../rules/order.ts";

type Page = JournalEntryPage.Implementation;

function sectionHtml({ heading, framing = "", lines }: ChronicleSection): string {
  const hasNumbers = game.settings.get(SYSTEM, "journalNumbers");
  const told = lines.filter(({ kind }) => hasNumbers || kind !== "numbers");
  const paragraphs = told.flatMap(({ text }) => text.split("\n")).filter((paragraph) => paragraph.trim());
  const quote = publicHtml(framing);
  return [
    `<h2 dir="auto">${escapeText(heading)}</h2>`,
    ...(quote ? [`<blockquote dir="auto">${quote}</blockquote>`] : []),
    ...paragraphs.map((paragraph) => `<p dir="auto">${escapeText(paragraph)}</p>`),
  ].join("\n");
}

const linesIn = (html: string): string[] => [...parseHtml(html).querySelectorAll("p")].map((line) => line.textContent);

/** The server spells HTML in its own way, so the hash is of what the HTML means. */
const fingerprint = (storyId: string, html: string): string => derivedId(storyId, parseHtml(html).innerHTML.trim());

/** Whether the page is this story's, and is still as it was written. One that the GM has edited is left alone. */
function canReplace(page: Page, story: Pick<ChroniclePage, "id" | "keepsEarlierLines">, content: string): boolean {
  const [written, stored] = [page.getFlag(SYSTEM, "written"), page.text.content ?? ""];
  if (written === fingerprint(story.id, stored)) return true;
  // This is how 0.1.0 marked its pages.
  if (written !== story.id + derivedId(stored)) return false;
  const lines = new Set(linesIn(content));
  return !story.keepsEarlierLines || linesIn(stored).every((line) => lines.has(line));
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

async function writePage(journal: JournalEntry.Implementation, story: ChroniclePage): Promise<void> {
  const content = [textToHtml(story.premise), ...story.sections.map(sectionHtml)].filter(Boolean).join("\n");
  const flagsFor = (html: string): Page["flags"] => ({
    [SYSTEM]: { written: fingerprint(story.id, html), title: story.title },
  });
  // The text and its flag are one write, so that an interruption cannot leave a page that looks edited.
  const data = { text: { content }, flags: flagsFor(content) };
  let page: Page | undefined = journal.pages.find((other) => canReplace(other, story, content));
  // The page follows its story's name, unless the GM has given it another.
  const isNamedByUs = page?.name === page?.getFlag(SYSTEM, "title");
  if (page) await updateDocument(page, { ...data, ...(isNamedByUs && { name: story.title }) });
  else if (story.sections.length) {
    const sort = nextPosition(journal.pages.map((other) => other.sort));
    page = await createOnce<Page>(journal.pages, story.id, async (_id) => {
      const created = { ...data, _id, name: story.title, type: "text", sort } as const;
      return (await journal.createEmbeddedDocuments("JournalEntryPage", [created], { keepId: true }))[0];
    });
  }
  // This writes nothing, unless the server has removed something from the HTML.
  if (page) await updateDocument(page, { flags: flagsFor(page.text.content ?? "") });
}

const findChronicle = (): JournalEntry.Implementation | undefined =>
  game.journal.find((entry) => !!entry.getFlag(SYSTEM, "chronicle"));

/** Leaves a story's page as it is for good. Whatever has that story's id from now on gets a page of its own. */
export function closePage(id: string): Promise<void> {
  return enqueue("chronicle", async () => {
    const page = findChronicle()?.pages.find((other) => canReplace(other, { id }, ""));
    if (page) await updateDocument(page, { flags: { [SYSTEM]: { written: "" } } });
  });
}

/** Writes the story so far to the chronicle. */
export function writeChronicle(): Promise<JournalEntry.Implementation> {
  return enqueue("chronicle", async () => {
    requireGM();
    const stories = allChroniclePages();
    const existing = findChronicle();
    if (!existing && !stories.some(({ sections }) => sections.length)) refuse("noStory");
    const data = { name: localize("Chronicle.title"), flags: { [SYSTEM]: { chronicle: true } } };
    const journal =
      existing ??
      (await createOnce<JournalEntry.Implementation>(game.journal, "chronicle", (_id) =>
        JournalEntry.create({ ...data, _id }, { keepId: true }),
      ));
    for (const story of stories) await writePage(journal, story);
    return journal;
  });
}

export async function setJournalNumbers(hasNumbers: boolean): Promise<void> {
  requireGM();
  await saveSetting("journalNumbers", hasNumbers);
}
