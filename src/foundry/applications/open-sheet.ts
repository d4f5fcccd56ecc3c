export interface HasSheet {
  sheet?: { render(force: boolean, options: object): unknown; open?(): unknown } | null;
}

/** Opens a document's sheet. It may be a module's, of either framework, and both of those accept `render(true, options)`. */
export async function openSheet(document: HasSheet | null | undefined, options: object = {}): Promise<void> {
  const sheet = document?.sheet;
  const isLive = sheet && "open" in sheet && "view" in sheet;
  await (isLive ? sheet.open?.() : sheet?.render(true, options));
}
