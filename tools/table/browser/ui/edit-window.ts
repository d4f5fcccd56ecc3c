/** The form that edits a journal's page, a roll table or one of its results. */
import { asText, getProperty, type Data } from "../../shared/objects.ts";
import { LEVELS } from "../../shared/rights.ts";
import { formData } from "../apps/dialog.ts";
import type { Document } from "../documents/document.ts";
import { fromUuid } from "../documents/uuid.ts";
import { el, field } from "../html.ts";
import type { HTMLProseMirrorElement } from "../text/prose-mirror.ts";
import { DocumentWindow } from "./document-window.ts";

type Input = [label: string, path: string, attributes?: Record<string, string | boolean>];

const NUMBER = { type: "number", required: true };
const NAME: Input = ["Name", "name", { required: true }];

const FORMS: Record<string, { inputs: Input[]; text: string }> = {
  JournalEntryPage: { inputs: [NAME], text: "text.content" },
  RollTable: {
    inputs: [NAME, ["Formula", "formula"], ["Draw with replacement", "replacement", { type: "checkbox" }]],
    text: "description",
  },
  TableResult: {
    inputs: [
      ["Name", "name"],
      ["From", "range.0", NUMBER],
      ["To", "range.1", NUMBER],
      ["Weight", "weight", { ...NUMBER, min: "1" }],
    ],
    text: "description",
  },
};

export class EditWindow extends DocumentWindow {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["table-edit"],
    window: { icon: "fa-solid fa-feather" },
    position: { width: 560, height: 480 },
    viewPermission: LEVELS.OWNER,
  };
  /** What the form held when it was drawn or last saved. */
  #saved: Data = {};

  static async open(target: Document): Promise<void> {
    const open = Object.values(target.apps).find((app) => app instanceof EditWindow);
    const { element } = await (open ?? new EditWindow({ document: target })).render({ force: true });
    open?.bringToFront();
    element?.querySelector("input")?.focus();
  }

  override get title(): string {
    return `Edit ${this.document.name || "result"}`;
  }

  get #values(): Data {
    return this.element instanceof HTMLFormElement ? formData(this.element) : {};
  }

  /** Only what the user changed, since the editor would rewrite text that was merely looked at. */
  get #changes(): Data {
    const values = Object.entries(this.#values);
    const changed = values.filter(([path, value]) => value !== this.#saved[path]).map(([path]) => path.split(".")[0]);
    // An array is replaced whole, so both ends of a range go together.
    return Object.fromEntries(values.filter(([path]) => changed.includes(path.split(".")[0])));
  }

  override _renderHTML(): HTMLElement {
    const { _source, documentName } = this.document;
    const { inputs = [], text = "" } = FORMS[documentName] ?? {};
    const rows = inputs.map(([label, name, attributes]) => {
      const stored = getProperty(_source, name);
      const state = typeof stored === "boolean" ? { checked: stored } : { value: String(stored) };
      return field(label, el("input", { name, ...state, ...attributes }));
    });
    const editor = document.createElement("prose-mirror");
    editor.setAttribute("name", text);
    editor.setAttribute("value", asText(getProperty(_source, text)));
    // The class is the one that `play.ts` defines for this tag.
    editor.addEventListener("open", () => (this.#saved[text] = (editor as HTMLProseMirrorElement).value));
    editor.addEventListener("save", () => this.#save());
    const footer = el("footer", { class: "form-footer" }, el("button", { type: "submit" }, "Save and close"));
    return el("fieldset", { class: "standard-form" }, ...rows, editor, footer);
  }

  /** A redraw would lose the caret, and whatever is not saved yet. */
  override _replaceHTML(result: HTMLElement, content: HTMLElement): void {
    const isInUse = content.contains(document.activeElement) || Object.keys(this.#changes).length > 0;
    if (isInUse) return;
    if (!this.isEditable) for (const part of [result, ...result.children]) part.toggleAttribute("disabled", true);
    content.replaceChildren(result);
    this.#saved = this.#values;
  }

  async #save(): Promise<void> {
    const { document: edited, element } = this;
    const changes = this.#changes;
    if (!element?.isConnected || !this.isEditable || Object.keys(changes).length === 0) return;
    Object.assign(this.#saved, changes);
    // Deleting a document closes its windows too.
    const exists = (await fromUuid(edited.uuid)) !== null;
    if (exists) await edited.update(changes);
  }

  override _onSubmitForm(): Promise<this> {
    return this.close();
  }

  override async _preClose(options: Data): Promise<void> {
    await super._preClose(options);
    await this.#save();
  }
}
