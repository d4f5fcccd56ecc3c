import { dialogOptions } from "./active-window.ts";

/** Asks a question whose default answer is no. Closing the dialog is a no too. */
export async function confirm(title: string, question: string): Promise<boolean> {
  const content = `<p style="overflow-wrap:anywhere">${foundry.utils.escapeHTML(question)}</p>`;
  return !!(await foundry.applications.api.DialogV2.confirm({ ...dialogOptions(), window: { title }, content }));
}
