export interface HasSheet {
  sheet?: { render(force: boolean, options: object): unknown; open?(): unknown } | null;
}

/**
 * A translated copy's sheet has the id of its original's. Foundry takes the earlier of two such windows off the page
 * without closing it, and that one can then never be opened again.
 */
async function closeClashingSheets(sheet: unknown): Promise<void> {
  if (!(sheet instanceof foundry.applications.api.ApplicationV2)) return;
  const shown = foundry.applications.instances.get(sheet.id);
  if (shown === sheet) return;
  for (const app of [shown, sheet]) if (app?.rendered) await app.close({ animate: false });
}

/** Opens a document's sheet. It may be a module's, of either framework, and both of those accept `render(true, options)`. */
export async function openSheet(document: HasSheet | null | undefined, options: object = {}): Promise<void> {
  const sheet = document?.sheet;
  const isLive = sheet && "open" in sheet && "view" in sheet;
  await closeClashingSheets(sheet);
  await (isLive ? sheet.open?.() : sheet?.render(true, options));
}
