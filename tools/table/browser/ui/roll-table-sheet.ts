/** A roll table: its results, a button that draws one, and for an owner the means to change them. */
import { asText, messageOf, type Data } from "../../shared/objects.ts";
import type { RollTable, TableResult } from "../documents/roll-table.ts";
import { button, el, escapeHTML, iconButton } from "../html.ts";
import { ui } from "../state.ts";
import { deleteDocument } from "./deletion.ts";
import { DocumentWindow } from "./document-window.ts";
import { EditWindow } from "./edit-window.ts";
import { prose } from "./prose.ts";

export class RollTableSheet extends DocumentWindow {
  static override DEFAULT_OPTIONS: Data = { classes: ["roll-table-sheet"], window: { icon: "fa-solid fa-table-list" } };
  declare readonly options: DocumentWindow["options"] & { document: RollTable };

  get #table(): RollTable {
    return this.options.document;
  }

  /** A user can type a formula that only Foundry can roll, or ranges that leave a gap. */
  async #draw(): Promise<void> {
    try {
      const { roll, results } = await this.#table.draw();
      if (roll?.total !== undefined && results?.length === 0) ui.notifications.warn(`No result for ${roll.total}.`);
    } catch (error) {
      ui.notifications.warn(escapeHTML(messageOf(error)));
    }
  }

  /** The formula stays as it is, as in Foundry. */
  async #addResult(): Promise<void> {
    const next = Math.max(0, ...this.#table.results.map(({ range }) => range[1])) + 1;
    const [result] = await this.#table.createEmbeddedDocuments("TableResult", [{ range: [next, next] }]);
    if (result) await EditWindow.open(result);
  }

  async #row(result: TableResult): Promise<HTMLElement> {
    const faces = [...new Set(result.range)].join("–");
    const controls = el(
      "div",
      { class: "table-row" },
      iconButton(`Edit result ${faces}`, "pen-to-square", () => EditWindow.open(result)),
      iconButton(`Delete result ${faces}`, "trash", () => deleteDocument(result)),
    );
    return el(
      "tr",
      { "data-result-id": asText(result.id), class: result.drawn && "drawn" },
      el("th", { scope: "row" }, faces, result.drawn && el("span", { class: "hint" }, " drawn")),
      el("td", {}, await prose(result, "description", result._html)),
      this.isEditable && el("td", {}, controls),
    );
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const table = this.#table;
    const action = (label: string, name: string, run: () => unknown): HTMLElement =>
      button(label, run, { "data-action": name });
    const forOwners = [
      action("Add Result", "createResult", () => this.#addResult()),
      action("Normalize", "normalizeResults", () => table.normalize()),
      table.results.some(({ drawn }) => drawn) && action("Reset", "resetResults", () => table.resetResults()),
      action("Edit Table", "editTable", () => EditWindow.open(table)),
    ];
    const roll = action(`Roll ${table.formula}`.trim(), "drawResult", () => this.#draw());
    const results = table.results.contents.sort((a, b) => a.range[0] - b.range[0]);
    return el(
      "article",
      { tabindex: "0" },
      el("div", { class: "form-footer" }, roll, ...(this.isEditable ? forOwners : [])),
      await prose(table, "description"),
      el("table", {}, el("tbody", {}, ...(await Promise.all(results.map((result) => this.#row(result)))))),
    );
  }
}
