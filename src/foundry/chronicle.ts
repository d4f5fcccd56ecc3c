import { derivedId } from "../rules/records.ts";
import { refuse } from "../rules/refusal.ts";
import { show } from "./open.ts";
import { requireGM } from "./refusals.ts";
import { SYSTEM } from "./system.ts";
import { render } from "./templates.ts";
import { t } from "./words.ts";
import { inTurn } from "./writes.ts";

export interface Passage {
  heading: string;
  framing?: string;
  lines: string[];
}

/** One page of the chronicle. */
export interface Tale {
  id: string;
  title: string;
  passages: Passage[];
}

/** Each game adds a function that tells its story so far. */
export const tellers: (() => Tale[])[] = [];

const fingerprint = (page: JournalEntryPage.Implementation): string => derivedId(page.text.content ?? "");

async function writePage(journal: JournalEntry.Implementation, tale: Tale): Promise<void> {
  // Foundry turns [[1d6]], @UUID[…] and addresses into links, unless they are split across elements.
  const content = (await render("chronicle", tale)).replace(/[[@]|:(?=\/\/)/g, "<span>$&</span>");
  // A page that the GM has edited is theirs, and a fresh one is written beside it.
  const ours = journal.pages.find((page) => page.getFlag(SYSTEM, "written") === tale.id + fingerprint(page));
  if (!ours && !tale.passages.length) return;
  await ours?.update({ text: { content } });
  const sort = Math.max(0, ...journal.pages.map((page) => page.sort)) + 1;
  const data = { name: tale.title, type: "text", text: { content }, sort } as const;
  const page = ours ?? (await journal.createEmbeddedDocuments("JournalEntryPage", [data]))[0];
  // The server tidies HTML, so the fingerprint is of what it kept.
  await page?.update({ flags: { [SYSTEM]: { written: tale.id + fingerprint(page) } } });
}

/** Writes the story so far to a journal entry, and opens it. */
export function writeChronicle(): Promise<JournalEntry.Implementation> {
  return inTurn("chronicle", async () => {
    requireGM();
    const tales = tellers.flatMap((tell) => tell());
    const begun = game.journal.find((entry) => !!entry.getFlag(SYSTEM, "chronicle"));
    if (!begun && !tales.some(({ passages }) => passages.length)) refuse("noStory");
    const journal =
      begun ??
      (await JournalEntry.create({ name: t("Chronicle.title"), flags: { [SYSTEM]: { chronicle: true } } })) ??
      refuse("notSaved");
    for (const tale of tales) await writePage(journal, tale);
    await show(journal);
    return journal;
  });
}
