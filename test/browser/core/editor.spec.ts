// What the system counts on in Foundry's editor. On a licensed Foundry, a failure here means that the table is wrong.
import { expect, test, type Seat } from "../support/index.ts";
import { openRichText, saveRichText, typeRichText, writeRichText } from "../support/rich-text.ts";

/** Draws a closed editor, whose parent notes the value at each change that it hears. */
async function drawEditor(seat: Seat) {
  await seat.evaluate(() => {
    const parent = Object.assign(document.createElement("div"), { id: "probe" });
    parent.style.cssText = "position: fixed; inset: 100px auto auto 100px; width: 600px; z-index: 999";
    parent.innerHTML = '<prose-mirror name="notes" value="<p>Old</p>" toggled><p>Shown</p></prose-mirror>';
    globalThis.heard = [];
    parent.addEventListener("change", ({ target }) => heard.push(target.value));
    document.body.append(parent);
  });
  return seat.locator("#probe prose-mirror");
}

const heardBy = (seat: Seat) => seat.evaluate(() => heard);

test("an editor formats what is typed, and reports it once it is saved", { tag: "@v13" }, async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const editor = await drawEditor(gm);
  await expect(editor).toHaveText("Shown");

  await typeRichText(editor, "One\nTwo ");
  await editor.locator('.editor-menu [data-action="bold"]').click();
  await gm.keyboard.type("3");
  await editor.locator('.editor-menu [data-action="bullet-list"]').click();
  expect(await heardBy(gm)).toEqual([]);
  await saveRichText(editor);
  await expect(editor.locator(".editor-menu")).toHaveCount(0);
  expect(await heardBy(gm)).toEqual(["<p>One</p><ul><li><p>Two <strong>3</strong></p></li></ul>"]);
});

test("an editor that is removed while it is open reports nothing", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const editor = await drawEditor(gm);
  await writeRichText(editor, "Kept");
  await typeRichText(editor, "Lost");
  await editor.evaluate((element) => element.remove());
  expect(await heardBy(gm)).toEqual(["<p>Kept</p>"]);
});

test("a document that is dragged from the sidebar into an editor becomes a link", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const id = await gm.evaluate(async () => {
    ui.sidebar.changeTab("journal", "primary");
    return (await JournalEntry.create({ name: "Atlas" })).id;
  });
  const editor = await drawEditor(gm);
  const content = await openRichText(editor);
  await gm.locator(`#journal [data-entry-id="${id}"]`).dragTo(content);
  await expect(content).toContainText(`@UUID[JournalEntry.${id}]{Atlas}`);
  await expect(content).not.toContainText('"uuid"');
});
