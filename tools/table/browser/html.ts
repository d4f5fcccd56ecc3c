/** Building and escaping HTML. */
type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | boolean | undefined | ((event: Event) => unknown)>;

/** An element whose string children stay text. A function among the attributes listens for the event of that name. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (typeof value === "string") element.setAttribute(name, value);
    else if (value) element.setAttribute(name, "");
  }
  element.append(...children.filter((child) => child !== false && child !== null && child !== undefined));
  return element;
}

export const icon = (classes: string): HTMLElement => el("i", { class: classes, "aria-hidden": "true" });

export function button(label: string, click: () => unknown, attributes: Attributes = {}): HTMLButtonElement {
  return el("button", { type: "button", click, ...attributes }, label);
}

export function iconButton(label: string, glyph: string, click: () => unknown, more: Attributes = {}): HTMLElement {
  const attributes = { type: "button", class: "table-icon", "aria-label": label, title: label, click, ...more };
  return el("button", attributes, icon(`fa-solid fa-${glyph}`));
}

export function select(choices: [string, string][], value: string, attributes: Attributes = {}): HTMLSelectElement {
  return el(
    "select",
    attributes,
    ...choices.map(([key, text]) => el("option", { value: key, selected: key === value }, text)),
  );
}

let lastField = 0;
export function field(label: string, control: HTMLElement, hint = ""): HTMLElement {
  control.id ||= `table-field-${++lastField}`;
  const note = hint !== "" && el("p", { class: "hint" }, hint);
  return el("div", { class: "form-group" }, el("label", { for: control.id }, label), control, note);
}

export function parse(html: string): DocumentFragment {
  return Object.assign(el("template"), { innerHTML: html }).content;
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
export const escapeHTML = (text: unknown): string => String(text).replace(/[&<>"']/g, (mark) => ENTITIES[mark] ?? mark);

export async function fetchText(path: string): Promise<string> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`Cannot load ${path}: ${response.status} ${response.statusText}.`);
  return response.text();
}
