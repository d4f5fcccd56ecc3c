import { localize } from "../i18n.ts";
import { activeWindowOptions } from "./active-window.ts";

/** A dialog can open with its Yes under the pointer, where the second half of a double click would answer it. */
function ignoreDoubleClick(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

interface DialogOptions {
  classes: string[];
  render: (event: Event, dialog: { element: HTMLElement }) => void;
}

/** The options that every dialog of ours has. */
export const dialogOptions = (): DialogOptions => ({
  classes: ["ol-dialog"],
  render: (_event, { element }) => element.addEventListener("click", ignoreDoubleClick, { capture: true }),
  ...activeWindowOptions(),
});

/** Asks a question whose default answer is no. Closing the dialog is a no too. */
export async function confirm(title: string, question: string): Promise<boolean> {
  const content = `<p style="overflow-wrap:anywhere">${foundry.utils.escapeHTML(question)}</p>`;
  return !!(await foundry.applications.api.DialogV2.confirm({
    ...dialogOptions(),
    window: { title },
    content,
  }));
}

export const confirmRemoval = (name = ""): Promise<boolean> =>
  confirm(localize("Sheet.remove"), localize("Sheet.removeItem", { name }));
