import { openSheet } from "../../foundry/applications/open-sheet.ts";
import { writeChronicle } from "../operations/chronicle.ts";

export async function writeAndOpenChronicle(): Promise<JournalEntry.Implementation> {
  const journal = await writeChronicle();
  await openSheet(journal);
  return journal;
}
