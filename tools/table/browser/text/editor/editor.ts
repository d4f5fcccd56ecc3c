/** An open editor: the menu, ProseMirror's view, and the HTML source that can take the view's place. */
import { history } from "prosemirror-history";
import { keymap } from "prosemirror-keymap";
import { EditorState } from "prosemirror-state";
import { EditorView } from "prosemirror-view";
import { el, iconButton } from "../../html.ts";
import { droppedLink } from "../content-links.ts";
import { FORMATS, KEYS } from "./commands.ts";
import { fromHTML, toHTML } from "./schema.ts";

const stateOf = (html: string): EditorState =>
  EditorState.create({ doc: fromHTML(html), plugins: [history(), keymap(KEYS)] });

export class Editor {
  readonly #host: HTMLElement;
  readonly #view: EditorView;
  readonly #source = el("textarea", { class: "source-editor", "aria-label": "HTML source" });
  #saved: string;

  constructor(host: HTMLElement, html: string, save: () => void) {
    const keydown = (event: KeyboardEvent): void => {
      if (event.key.toLowerCase() !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      save();
    };
    const mount = el("div", { class: "editor-content" });
    const container = el("div", { class: "editor-container" }, mount);
    container.addEventListener("keydown", keydown);
    // This comes before ProseMirror's own listener, which would insert the dragged JSON.
    mount.addEventListener("drop", (event) => this.#drop(event));
    host.replaceChildren(this.#menu(save), container);
    this.#host = host;
    const attributes = { role: "textbox", "aria-multiline": "true", "aria-label": "Text" };
    this.#view = new EditorView({ mount }, { state: stateOf(html), attributes });
    this.#saved = this.html;
  }

  get html(): string {
    return toHTML(this.#showsSource ? fromHTML(this.#source.value) : this.#view.state.doc);
  }

  set html(html: string) {
    this.#view.updateState(stateOf(html));
    this.#source.value = html;
  }

  get isDirty(): boolean {
    return this.html !== this.#saved;
  }

  get #showsSource(): boolean {
    return this.#source.parentNode !== null;
  }

  markSaved(): void {
    this.#saved = this.html;
  }

  focus(): void {
    if (this.#showsSource) this.#source.focus();
    else this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
    this.#host.classList.remove("editing-source");
  }

  /** A click goes on to the window around the editor, with its `data-action`. */
  #menu(save: () => void): HTMLElement {
    const item = (action: string, label: string, glyph: string, run: () => void): HTMLElement =>
      el("li", {}, iconButton(label, glyph, run, { "data-action": action }));
    const formats = FORMATS.map(({ action, label, glyph, command }) =>
      item(action, label, glyph, () => {
        if (!this.#showsSource) command(this.#view.state, (change) => this.#view.dispatch(change));
        this.focus();
      }),
    );
    return el(
      "menu",
      { class: "editor-menu" },
      ...formats,
      item("source-code", "Source HTML", "code", () => this.#toggleSource()),
      item("save", "Save", "floppy-disk", save),
    );
  }

  #toggleSource(): void {
    if (this.#showsSource) {
      this.html = this.#source.value;
      this.#source.remove();
    } else {
      this.#source.value = this.html;
      this.#view.dom.after(this.#source);
    }
    this.#host.classList.toggle("editing-source", this.#showsSource);
    // The source is no field of the form around it.
    this.#source.onchange = (event) => event.stopPropagation();
    this.focus();
  }

  /** The event is not stopped, so a sheet around the editor hears it too. Selected text becomes the label. */
  #drop(event: DragEvent): void {
    const view = this.#view;
    const { doc, selection } = view.state;
    const link = droppedLink(event, doc.textBetween(selection.from, selection.to));
    if (!link) return;
    event.preventDefault();
    const isPlaced = selection.empty && event.clientX > 0;
    const place = isPlaced ? view.posAtCoords({ left: event.clientX, top: event.clientY })?.pos : undefined;
    const insert = (text: string | undefined): void => {
      if (!text || view.isDestroyed) return;
      view.dispatch(view.state.tr.insertText(text, place));
      view.focus();
    };
    link.then(insert).catch(reportError);
  }
}
