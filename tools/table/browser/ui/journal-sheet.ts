/** A journal: a list of its pages beside all of their text. */
import { asText, type Data } from "../../shared/objects.ts";
import { ask } from "../apps/dialog.ts";
import { setDragData } from "../apps/drag.ts";
import type { Document } from "../documents/document.ts";
import { button, el, field, iconButton } from "../html.ts";
import { game } from "../state.ts";
import { deleteDocument } from "./deletion.ts";
import { DocumentWindow } from "./document-window.ts";
import { EditWindow } from "./edit-window.ts";
import { mayEdit, prose } from "./prose.ts";

const sortOf = ({ _source }: Document): number => Number(_source.sort);

/** What a link names a heading by, after its `#`. */
const anchorOf = ({ id, textContent }: Element): string =>
  id ||
  textContent
    .trim()
    .toLowerCase()
    .replace(/["']/g, "")
    .replace(/[\s-]+/g, "-");

async function drawPage(page: Document): Promise<HTMLElement> {
  const controls = [
    iconButton(`Edit ${page.name}`, "pen-to-square", () => EditWindow.open(page), { "data-action": "editPage" }),
    iconButton(`Delete ${page.name}`, "trash", () => deleteDocument(page)),
  ];
  const text = await prose(page, "text.content");
  text.classList.add("journal-page-content");
  const header = el("header", { class: "table-row" }, el("h2", {}, page.name), ...(mayEdit(page) ? controls : []));
  return el("article", { class: "journal-entry-page", "data-page-id": asText(page.id) }, header, text);
}

export class JournalEntrySheet extends DocumentWindow {
  static override DEFAULT_OPTIONS: Data = { classes: ["journal-entry"], position: { width: 780, height: 600 } };

  get #pages(): HTMLElement | null {
    return this.element?.querySelector(".journal-entry-pages") ?? null;
  }

  goToPage(pageId: string, { anchor = "" } = {}): void {
    const page = [...(this.#pages?.children ?? [])].find((each) => each.getAttribute("data-page-id") === pageId);
    const headings = [...(page?.querySelectorAll(".journal-page-content :is(h1, h2, h3, h4, h5, h6)") ?? [])];
    (headings.find((heading) => anchorOf(heading) === anchor) ?? page)?.scrollIntoView({ block: "start" });
  }

  /** Dragging a page's name makes a link to it. */
  #line(page: Document): HTMLElement {
    const dragstart = (event: Event): void => setDragData(event, page.toDragData());
    const go = button(page.name, () => this.goToPage(asText(page.id)), { class: "entry-name" });
    return el("li", { class: "directory-item", "data-page-id": asText(page.id), draggable: "true", dragstart }, go);
  }

  async #addPage(): Promise<void> {
    const answers = await ask("Add Page", "Add Page", field("Name", el("input", { name: "name", autofocus: true })));
    if (!answers) return;
    const sort = Math.max(0, ...this.document._children.map(sortOf)) + 100_000;
    const data = { name: answers.name || "Page", sort, text: { format: 1, content: "" } };
    const [page] = await this.document.createEmbeddedDocuments("JournalEntryPage", [data]);
    if (!page) return;
    await this.render({ pageId: page.id });
    await EditWindow.open(page);
  }

  /** Links into compendiums wait for the server, so the window opens first and its text follows. */
  override _renderHTML(): Promise<HTMLElement> | HTMLElement {
    return this.element ? this.#draw() : el("div");
  }

  async #draw(): Promise<HTMLElement> {
    const pages = this.document._children
      .filter((page) => page.testUserPermission(game.user, "OBSERVER"))
      .sort((a, b) => sortOf(a) - sortOf(b));
    const add = this.isEditable && button("Add Page", () => this.#addPage(), { "data-action": "createPage" });
    const contents = el("ol", { class: "directory-list" }, ...pages.map((page) => this.#line(page)));
    const drawn = pages.length > 0 ? await Promise.all(pages.map(drawPage)) : [el("p", { class: "hint" }, "No pages.")];
    return el(
      "div",
      { class: "table-journal" },
      el("div", { class: "toc" }, contents, add),
      el("div", { class: "journal-entry-pages", tabindex: "0" }, ...drawn),
    );
  }

  override _replaceHTML(result: HTMLElement, content: HTMLElement): void {
    const top = this.#pages?.scrollTop ?? 0;
    super._replaceHTML(result, content);
    this.#pages?.scrollTo({ top });
  }

  override async _onRender(context: Data, options: Data): Promise<void> {
    await super._onRender(context, options);
    const { content } = this.window;
    if (options.isFirstRender && content) this._replaceHTML(await this.#draw(), content);
    if (options.pageId) this.goToPage(asText(options.pageId), { anchor: asText(options.anchor) });
  }
}
