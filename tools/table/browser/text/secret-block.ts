import { button, el } from "../html.ts";

/** `<secret-block>`. Its button stores nothing: it fires `change`, for whoever drew the text to act on. */
export class HTMLSecretBlockElement extends HTMLElement {
  get secret(): HTMLElement | null {
    return this.querySelector("section.secret");
  }

  get revealed(): boolean {
    return this.secret?.classList.contains("revealed") ?? false;
  }

  connectedCallback(): void {
    const announce = (): boolean => this.dispatchEvent(new Event("change", { bubbles: true, cancelable: true }));
    this.secret?.querySelector("button.reveal")?.remove();
    this.secret?.prepend(button(this.revealed ? "Hide" : "Reveal", announce, { class: "reveal" }));
  }

  /**
   * The source with this secret revealed or hidden. Foundry finds it by its id, provided that no attribute before that
   * holds the letter i, and drops its other attributes.
   */
  toggleRevealed(source: string): string {
    const id = this.secret?.id;
    const template = Object.assign(el("template"), { innerHTML: source });
    const stored = [...template.content.querySelectorAll("section.secret")].find((each) => id && each.id === id);
    if (!stored || !/^<section[^i]+id=/.test(stored.outerHTML)) return source;
    const attributes = { class: this.revealed ? "secret" : "secret revealed", id };
    stored.replaceWith(el("section", attributes, ...stored.childNodes));
    return template.innerHTML;
  }
}
