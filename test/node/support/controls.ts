// Finding and using controls by their labels.
import { expect, type Client, type Locator } from "./index.ts";

const named = (role: string) => (within: Locator, name: string | RegExp) =>
  within.getByRole(role, { name, exact: true });

export const button = named("button");
export const field = named("textbox");
export const tick = named("checkbox");

export const cardsWith = (client: Client, hasText: string | RegExp) => client.cards().filter({ hasText });

/** Clicks buttons in turn. */
export async function press(within: Locator, ...names: (string | RegExp)[]) {
  for (const name of names) await button(within, name).click();
}

/** Types a line and presses Enter. */
export async function enter(input: Locator, text: string) {
  await input.fill(text);
  await input.pressEnter();
}

/** Opens a `<prose-mirror>` if it is closed, and puts this HTML in place of its text. Nothing is saved yet. */
export async function typeRichText(editor: Locator, html: string) {
  if (!(await editor.element()).open) await editor.locator("button.toggle").click();
  const source = editor.locator('[data-action="source-code"]');
  await source.click();
  await editor.locator("textarea").fill(html);
  await source.click();
}

export const saveRichText = (editor: Locator) => editor.locator('.editor-menu [data-action="save"]').click();

/** Replaces the text of a `<prose-mirror>` and saves it. As for a user, loose text becomes a paragraph. */
export async function writeRichText(editor: Locator, html: string) {
  await typeRichText(editor, html);
  await saveRichText(editor);
}

/** Answers the dialog that asks this. */
export async function answer(client: Client, question: string, reply: "Yes" | "No") {
  const dialog = client.page.getByRole("dialog").filter({ hasText: question });
  await button(dialog, reply).click();
  await expect(dialog).toHaveCount(0);
}

/** Opens a window by its button in the Actors sidebar. */
export const shortcut = (client: Client, name: string) => button(client.sidebar("actors"), name).click();

/** What is on the page for screen readers to say. */
export const spoken = (client: Client, hasText: string | RegExp) =>
  client.page.locator("[aria-live]").filter({ hasText });

export async function closeWindows(client: Client) {
  await Promise.all(
    [...client.foundry.applications.instances.values()].filter((app) => app.hasFrame).map((app) => app.close()),
  );
}

/** The editor of a rich text field, by the field's label. */
export const editor = (within: Locator, name: string) =>
  within.getByRole("group", { name, exact: true }).locator("prose-mirror");

/** Unfolds a section, if it is folded. */
export async function unfold(within: Locator, name: string) {
  const summary = within.locator("details:not([open]) > summary").filter({ hasText: name });
  if ((await summary.elements()).length) await summary.click();
}
