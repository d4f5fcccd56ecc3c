/** Building, escaping and cleaning HTML. */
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

const words = (list: string): Set<string> => new Set(list.split(/\s+/));
const TAGS =
  words(`header main section article aside nav footer div address h1 h2 h3 h4 h5 h6 hr br p blockquote summary
  details span code pre a label abbr cite mark q small time var kbd samp dfn sub sup strong em b i u s del ins ol ul li dl
  dd dt menu table thead tbody tfoot tr th td col colgroup caption form input select option optgroup button datalist
  fieldset legend meter progress textarea output figure figcaption img`);
const ATTRIBUTES = words(`class id title style draggable tabindex dir hidden inert role lang autofocus href name target
  rel src alt width height open for checked disabled value placeholder type list max min readonly size step required
  selected label multiple rows cols colspan rowspan scope start datetime`);

/** Keeps only tags and attributes that Foundry's allow-lists also keep. */
export function cleanHTML(html: string): string {
  if (!html.includes("<")) return html;
  const template = Object.assign(el("template"), { innerHTML: html });
  for (const element of template.content.querySelectorAll("*")) {
    if (!TAGS.has(element.localName)) element.remove();
    for (const { name, value } of Array.from(element.attributes)) {
      const known = ATTRIBUTES.has(name) || /^(data|aria)-/.test(name);
      const script = ["href", "src"].includes(name) && URL.parse(value)?.protocol === "javascript:";
      if (!known || script) element.removeAttribute(name);
    }
  }
  return template.innerHTML;
}

export async function fetchText(path: string): Promise<string> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`Cannot load ${path}: ${response.status} ${response.statusText}.`);
  return response.text();
}
