import { press } from "../support/controls.ts";
import { expect, test } from "../support/index.ts";

function plain({ foundry }, options) {
  return class Plain extends foundry.applications.api.ApplicationV2 {
    static DEFAULT_OPTIONS = options;
    _renderHTML() {
      return "<p>Inside</p>";
    }
    _replaceHTML(html, content) {
      content.innerHTML = html;
    }
  };
}

test("an application without a frame goes where it says, and Escape leaves it there", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const { document, KeyboardEvent } = gm.globals;
  class Hud extends plain(gm, { id: "hud", tag: "nav", classes: ["a"], window: { frame: false, positioned: false } }) {
    _insertElement(element) {
      document.getElementById("ui-top").append(element);
    }
  }
  const [hud, framed] = [new Hud(), new (plain(gm, {}))()];
  for (const app of [hud, framed]) await app.render({ force: true });
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true }));
  expect((await gm.page.locator("#ui-top > #hud").element()).outerHTML).toBe(
    '<nav id="hud" class="a"><p>Inside</p></nav>',
  );
  expect(framed.rendered).toBe(false);
});

test("header controls come from the options and from hooks, and show only if visible", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const calls = [];
  const controls = [
    { action: "print", label: "Print", icon: "" },
    { action: "never", label: "Never", icon: "", visible: () => false },
  ];
  gm.Hooks.on("getHeaderControlsApplicationV2", (_app, list) => {
    list.push({ action: "copy", label: "Copy", icon: "", onClick: () => calls.push("copy") });
  });
  const Plain = plain(gm, { window: { title: "Menu", controls }, actions: { print: () => calls.push("print") } });
  await new Plain().render({ force: true });
  const window = gm.window("Menu");
  for (const name of ["Toggle Controls", "Print", "Toggle Controls", "Copy"]) await press(window, name);
  expect(calls).toEqual(["print", "copy"]);
  expect(await window.locator(".header-control").texts()).toEqual(["Print", "Copy"]);
});

test("a system adds to a directory entry's menu in its generation's words", async ({ table }) => {
  const chosen = [];
  const choose = (item) => chosen.push(item.dataset.entryId);
  const option =
    table.generation === 14
      ? { label: "Mark", onClick: (_event, item) => choose(item), visible: () => true }
      : { name: "Mark", callback: choose, condition: () => true };
  const prepare = ({ Hooks }) => Hooks.on("getJournalEntryContextOptions", (_app, options) => options.push(option));
  const gm = await table.join("Gamemaster", { prepare });
  const folder = await gm.globals.Folder.create({ name: "Cellar", type: "JournalEntry" });
  const { id } = await gm.globals.JournalEntry.create({ name: "Notes", folder: folder.id });
  const tab = gm.sidebar("journal");
  await tab.locator("summary").click();
  await press(tab, "Mark");
  expect(chosen).toEqual([id]);
  expect(await tab.locator("h3").texts()).toEqual(["Cellar"]);
});
