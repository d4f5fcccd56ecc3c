// Using a <prose-mirror> by the classes and keys that Foundry's has too.
import { expect, type Locator } from "@playwright/test";

/** Opens the editor if it is closed, and gives the element that takes the typing. */
export async function openRichText(editor: Locator) {
  if (!(await editor.evaluate((element) => element.open))) {
    // Foundry shows the button only under the pointer.
    await editor.hover();
    await editor.locator("button.toggle").click();
  }
  const content = editor.locator('.editor-content[contenteditable="true"]');
  await expect(content).toBeVisible();
  return content;
}

/** Types over what the editor holds, without saving. A line break is the Enter key. */
export async function typeRichText(editor: Locator, text: string) {
  const content = await openRichText(editor);
  await content.press("ControlOrMeta+a");
  await content.press("Backspace");
  await content.pressSequentially(text);
}

export const saveRichText = (editor: Locator) => editor.locator(".editor-content").press("ControlOrMeta+s");

export async function writeRichText(editor: Locator, text: string) {
  await typeRichText(editor, text);
  await saveRichText(editor);
}

/** The editor of a rich text field, by the field's label. */
export const editor = (within: Locator, name: string) =>
  within.getByRole("group", { name, exact: true }).locator("prose-mirror");
