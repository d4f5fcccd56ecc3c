import { t } from "./words.ts";

/** Asks a question that defaults to no. Dismissing it is a no. */
export async function confirm(title: string, question: string): Promise<boolean> {
  const content = `<p style="overflow-wrap:anywhere">${foundry.utils.escapeHTML(question)}</p>`;
  return !!(await foundry.applications.api.DialogV2.confirm({ window: { title: t(title) }, content }));
}
