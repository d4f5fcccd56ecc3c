import { press, saveRichText, typeRichText, writeRichText } from "../support/controls.ts";
import { expect, test, type Client } from "../support/index.ts";

/** Draws an editor inside a parent, and notes what each of the two hears. */
async function draw(client: Client, attributes = "toggled", shown = "<p>Shown</p>") {
  const { document } = client.globals;
  const parent = document.createElement("div");
  parent.innerHTML = `<prose-mirror name="notes" value="<p>Old</p>" ${attributes}>${shown}</prose-mirror>`;
  const [element, heard, bubbled] = [parent.firstChild, [], []];
  for (const type of ["open", "save", "change", "close"]) element.addEventListener(type, () => heard.push(type));
  parent.addEventListener("change", ({ target }) => bubbled.push(target.value));
  document.body.append(parent);
  await client.rest();
  return { editor: client.page.locator("prose-mirror"), element, heard, bubbled };
}

test("a toggled editor shows its children, and reports a change only when the text differs", async ({ table }) => {
  const { editor, element, heard, bubbled } = await draw(await table.join("Gamemaster"));
  expect(await editor.locator(".editor-content").innerHTML()).toBe("<p>Shown</p>");
  await press(editor, "Edit", "Save");
  expect(heard.splice(0)).toEqual(["open", "save", "close"]);

  await writeRichText(editor, 'New <b>text</b> <span class="x" data-y="1">here</span><script>1</script>');
  expect(heard).toEqual(["open", "save", "change", "close"]);
  expect(bubbled).toEqual(['<p>New <strong>text</strong> <span class="x" data-y="1">here</span></p>']);
  expect(element.open).toBe(false);
});

test("closing an editor saves it, and removing it saves too late for its parent", async ({ table }) => {
  const { editor, element, bubbled } = await draw(await table.join("Gamemaster"));
  await typeRichText(editor, "<p>One</p>");
  element.open = false;
  await typeRichText(editor, "<p>Two</p>");
  element.remove();
  expect([bubbled, element.value]).toEqual([["<p>One</p>"], "<p>Two</p>"]);
});

test("a disabled editor stays shut, and one that is not toggled stays open", async ({ table }) => {
  const { editor, element, bubbled } = await draw(await table.join("Gamemaster"), "disabled");
  await expect(editor.locator(".editor-menu")).toHaveCount(0);
  element.disabled = false;
  await writeRichText(editor, "One");
  await writeRichText(editor, "Two");
  expect(bubbled).toEqual(["<p>One</p>", "<p>Two</p>"]);
});

test("a dropped document becomes a link, and the page hears the drop too", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const { uuid } = await gm.globals.JournalEntry.create({ name: "Map" });
  const { editor, bubbled } = await draw(gm, "toggled open");
  let drops = 0;
  gm.globals.document.body.addEventListener("drop", () => drops++);
  await gm.drop(uuid, editor.locator(".editor-content"));
  await saveRichText(editor);
  expect([bubbled, drops]).toEqual([[`<p>@UUID[${uuid}]{Map}Old</p>`], 1]);
});

test("a secret in a closed editor has a button that only fires change", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const source = '<section class="secret" id="secret-a"><p>Hush</p></section>';
  const shown = await gm.foundry.applications.ux.TextEditor.implementation.enrichHTML(source, { secrets: true });
  const { editor, element } = await draw(gm, "toggled", shown);
  const results = [];
  element.addEventListener("change", ({ target }) => results.push(target.toggleRevealed(source)));
  await press(editor, "Reveal");
  expect(results).toEqual([source.replace('"secret"', '"secret revealed"')]);
  await expect(editor.locator(".revealed")).toHaveCount(0);
});
