/** `<prose-mirror>`: a form control that shows enriched text while closed. It writes no document itself. */
import { el, iconButton, parse } from "../html.ts";
import { requireGeneration } from "../state.ts";
import type { Editor } from "./editor/editor.ts";

export class HTMLProseMirrorElement extends HTMLElement {
  static observedAttributes = ["open", "disabled"];
  #value: string | undefined;
  #enriched: string | undefined;
  #editor: Editor | undefined;
  #isBuilt = false;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.#editor?.html ?? this.#value ?? this.getAttribute("value") ?? "";
  }

  set value(html: string) {
    this.#value = html;
    if (this.#editor) this.#editor.html = html;
    this.#fire("change", true);
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  /** An editor that is not `toggled` is always open. */
  get open(): boolean {
    return this.hasAttribute("open") || !this.hasAttribute("toggled");
  }

  set open(open: boolean) {
    this.toggleAttribute("open", open);
  }

  save(): void {
    requireGeneration(14, "The editor's save()");
    this.#save();
  }

  isDirty(): boolean {
    requireGeneration(14, "The editor's isDirty()");
    return this.#editor?.isDirty ?? false;
  }

  /** The attribute and the children are read once and taken away. Moving the element builds it again. */
  connectedCallback(): void {
    this.#value = this.value;
    this.removeAttribute("value");
    this.#enriched ??= this.innerHTML;
    this.#isBuilt = true;
    this.#showClosed();
    this.#activate().catch(reportError);
  }

  /** What was typed is saved, but too late for a form or a sheet to hear of it. */
  disconnectedCallback(): void {
    this.#isBuilt = false;
    if (!this.#editor) return;
    this.#store(false);
    this.#deactivate();
  }

  attributeChangedCallback(name: string): void {
    if (!this.#isBuilt) return;
    if (!this.#editor) {
      this.querySelector("button.toggle")?.toggleAttribute("disabled", this.disabled);
      this.#activate().catch(reportError);
    } else if (name === "disabled" && this.disabled) this.#deactivate();
    else if (!this.open) this.#save();
  }

  #fire(type: string, bubbles: boolean): boolean {
    return this.dispatchEvent(new Event(type, { bubbles, cancelable: true }));
  }

  /** After a save this still shows the old text, until whoever enriched it draws it again. */
  #showClosed(): void {
    const isToggled = this.hasAttribute("toggled");
    const shown = isToggled ? this.#enriched : this.#value;
    // Importing brings secret blocks to life, which a detached window would not do.
    this.replaceChildren(el("div", { class: "editor-content" }, document.importNode(parse(shown ?? ""), true)));
    const attributes = { class: "icon toggle", disabled: this.disabled };
    if (isToggled) this.append(iconButton("Edit", "pen-to-square", () => (this.open = true), attributes));
    this.classList.remove("active");
    this.classList.add("editor", "prosemirror", "inactive");
  }

  get #shouldActivate(): boolean {
    return this.#isBuilt && this.open && !this.disabled && !this.#editor;
  }

  async #activate(): Promise<void> {
    if (!this.#shouldActivate) return;
    // Most pages never open an editor, so ProseMirror is loaded only now.
    const { Editor } = await import("./editor/editor.ts");
    if (!this.#shouldActivate) return;
    this.#editor = new Editor(this, this.value, () => this.#save());
    this.classList.replace("inactive", "active");
    if (this.hasAttribute("toggled")) this.#editor.focus();
    this.#fire("open", false);
  }

  #deactivate(): void {
    this.#editor?.destroy();
    this.#editor = undefined;
    this.#showClosed();
    if (!this.hasAttribute("toggled")) return;
    this.open = false;
    this.#fire("close", false);
  }

  /** False if a listener cancelled it. The editor is still open while `change` is heard. */
  #store(bubbles: boolean): boolean {
    if (!this.#fire("save", bubbles)) return false;
    const before = this.#value;
    this.#value = this.value;
    this.#editor?.markSaved();
    if (this.#value !== before) this.#fire("change", bubbles);
    return true;
  }

  #save(): void {
    if (this.#editor && this.#store(true) && this.#editor && this.hasAttribute("toggled")) this.#deactivate();
  }
}
