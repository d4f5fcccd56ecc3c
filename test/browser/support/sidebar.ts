// Using Foundry's sidebar by the ids, actions and field names that the practice table shares with it.
import type { Seat } from "./seat.ts";

export async function showTab(seat: Seat, tab: string) {
  await seat.evaluate((tab) => ui.sidebar.changeTab(tab, "primary"), tab);
  return seat.locator(`#${tab}`);
}

/** Fills the open dialog's fields by name, and confirms it. */
export async function confirmDialog(seat: Seat, fields: Record<string, string>) {
  const dialog = seat.locator("dialog.application");
  for (const [name, value] of Object.entries(fields)) {
    const control = dialog.locator(`[name="${name}"]`);
    await (name === "type" ? control.selectOption(value) : control.fill(value));
  }
  await dialog.locator('button[data-action="ok"]').click();
  await dialog.waitFor({ state: "detached" });
}

/** Uses a tab's Create button. A compendium has a `label` where a document has a `name`. */
export async function createEntry(seat: Seat, tab: string, fields: Record<string, string>) {
  await (await showTab(seat, tab)).locator('.directory-header [data-action="createEntry"]').click();
  await confirmDialog(seat, fields);
}
