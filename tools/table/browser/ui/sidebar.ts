import type { Write } from "../../shared/protocol.ts";
import { el, iconButton } from "../html.ts";
import { game, ui } from "../state.ts";
import { Strict } from "../strict.ts";
import { drawCompendiums } from "./compendiums.ts";
import { contextOptions } from "./context-options.ts";
import { Directory } from "./directory.ts";
import { Hotbar } from "./hotbar.ts";
import { drawSettings } from "./settings-tab.ts";

const TABS = [
  ["chat", "Chat Messages", "comments"],
  ["scenes", "Scenes", "map"],
  ["actors", "Actors", "user"],
  ["items", "Items", "suitcase"],
  ["journal", "Journal", "book-open"],
  ["tables", "Rollable Tables", "table-list"],
  ["compendium", "Compendium Packs", "book-atlas"],
  ["settings", "Game Settings", "gears"],
] as const;

/** The fields whose change redraws a directory. */
const LISTED = /^(==)?(name|img|thumb|active|ownership|sort|folder)$/;

export class Sidebar extends Strict {
  rendered = false;
  #element: HTMLElement | undefined;
  readonly tabGroups = { primary: "chat" };
  expanded = true;
  readonly _hotbar = new Hotbar();
  readonly #content = el("div", { id: "sidebar-content" });
  readonly #packs = el("section", { id: "compendium" });
  readonly #packMenu = contextOptions("Compendium", { element: this.#packs });
  readonly #settings = el("section", { id: "settings" });
  readonly #directories = [
    new Directory("scenes", "Scene", "Scenes"),
    new Directory("actors", "Actor", "Actors"),
    new Directory("items", "Item", "Items"),
    new Directory("journal", "JournalEntry", "Journal"),
    new Directory("tables", "RollTable", "Rollable Tables"),
  ];

  get element(): HTMLElement {
    if (!this.#element) throw new Error("The sidebar has not been drawn yet.");
    return this.#element;
  }

  _draw(): void {
    this.#element = el("aside", { id: "sidebar", "aria-label": "Sidebar" });
    const tabs = TABS.filter(([id]) => game.user.isGM || id !== "scenes").map(([id, title, glyph]) => {
      const open = (): void => {
        this.changeTab(id, "primary");
        this.expand();
      };
      return iconButton(title, glyph, open, { role: "tab", "data-tab": id, "aria-controls": id });
    });
    const toggle = iconButton("Collapse or expand sidebar", "left-right", () => this.toggleExpanded(!this.expanded));
    const strip = el("div", { role: "tablist", "aria-orientation": "vertical" }, ...tabs);
    this.#content.append(
      ui.chat.element,
      ...this.#directories.map(({ element }) => element),
      this.#packs,
      this.#settings,
    );
    this.element.append(el("div", { id: "sidebar-tabs" }, strip, toggle), this.#content);
    this.changeTab("chat", "primary");
    for (const directory of this.#directories) directory.render();
    this._hotbar.render();
    this._drawPacks();
  }

  _drawPacks(): void {
    this.#packs.replaceChildren(...drawCompendiums(this.#packMenu));
  }

  changeTab(tab: string, group: string): void {
    if (group !== "primary" || !TABS.some(([id]) => id === tab))
      throw new Error(`There is no tab "${tab}" in "${group}".`);
    this.tabGroups.primary = tab;
    if (tab === "settings") this.#settings.replaceChildren(...drawSettings());
    for (const panel of this.#content.children) panel.toggleAttribute("hidden", panel.id !== tab);
    for (const control of this.element.querySelectorAll<HTMLElement>("#sidebar-tabs [data-tab]")) {
      control.ariaSelected = String(control.dataset.tab === tab);
    }
    if (tab === "chat") ui.chat.scrollBottom();
  }

  toggleExpanded(expanded: boolean): void {
    const opens = expanded && !this.expanded;
    this.expanded = expanded;
    this.#content.hidden = !expanded;
    if (opens) ui.chat.scrollBottom();
  }

  expand(): void {
    this.toggleExpanded(true);
  }

  collapse(): void {
    this.toggleExpanded(false);
  }

  _onWrite({ action, kind, data }: Write): void {
    if (kind === "User" || kind === "Macro") this._hotbar.render();
    if (action === "update" && !data.some((change) => Object.keys(change).some((key) => LISTED.test(key)))) return;
    for (const directory of this.#directories) if (directory.kind === kind || kind === "Folder") directory.render();
  }
}
