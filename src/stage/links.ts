// Foundry opens a link to one of our compendiums in English, so a user of another language has the click taken first.
import { openSheet, type HasSheet } from "../foundry/applications/open-sheet.ts";
import { mainPage } from "../foundry/applications/window-position.ts";
import { hasTranslation, inUserLanguage, OWN_UUID } from "../foundry/data/translation.ts";
import { awaitAnswer } from "../foundry/data/writes.ts";
import { runAndNotify } from "../foundry/refusals.ts";

const LINK = `a[data-link][data-uuid^="${OWN_UUID}"]:not([data-type="Scene"], [data-type="Adventure"])`;

async function follow({ dataset: { uuid = "", hash: anchor } }: HTMLElement): Promise<void> {
  const [documentUuid = "", pageId] = uuid.split(".JournalEntryPage.");
  // Every kind of document that the selector leaves has a sheet.
  const linked = (await awaitAnswer(fromUuid(documentUuid))) as HasSheet | null;
  await openSheet(await inUserLanguage(linked), { pageId, anchor });
}

export function translateLinks(): void {
  if (!hasTranslation()) return;
  const onClick = (event: Event): void => {
    // A click's target is an element. `instanceof` is avoided, since it fails in a detached window.
    const link = (event.target as Element).closest<HTMLElement>(LINK);
    if (!link) return;
    event.preventDefault();
    event.stopPropagation();
    void runAndNotify(() => follow(link));
  };
  mainPage().addEventListener("click", onClick, { capture: true });
  // A window that is detached leaves the main page, and takes its own listeners with it.
  Hooks.on("renderApplicationV2", ({ element }) => element.addEventListener("click", onClick, { capture: true }));
}
