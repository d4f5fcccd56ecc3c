interface Shown {
  sheet?: { render(force: boolean): unknown; present?(): unknown } | null;
}

/** Opens a document's sheet. Users can pick sheets of either framework, and `render(true)` is what both accept. */
export async function show(document: Shown | null | undefined): Promise<void> {
  const sheet = document?.sheet;
  await (sheet && "present" in sheet ? sheet.present?.() : sheet?.render(true));
}
