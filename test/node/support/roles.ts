// An element's role, name and text, as far as this system's markup needs them.

const TAGS = {
  button: "button",
  checkbox: "input[type=checkbox]",
  combobox: "select",
  dialog: "dialog",
  heading: "h1, h2, h3, h4",
  img: "img[alt]:not([alt=''])",
  list: "ul, ol",
  listitem: "li",
  option: "option",
  spinbutton: "input[type=number]",
  textbox: "input[type=text], input:not([type]), textarea",
};

const NAMED_BY_CONTENT = ["button", "checkbox", "heading", "option", "tab"];

const tidy = (text: string) => text.replace(/\s+/g, " ").trim();

export const textOf = (element) => tidy(element.textContent);

/** Whether it is inside something hidden, or inside a folded section and not its summary. */
export function isHidden(element) {
  for (let inner = element; inner.parentElement; inner = inner.parentElement) {
    const { parentElement: outer } = inner;
    if (inner.hasAttribute("hidden")) return true;
    if (outer.localName === "details" && !outer.hasAttribute("open") && inner.localName !== "summary") return true;
  }
  return false;
}

export function withRole(root, role: string) {
  const selector = [`[role=${role}]`, TAGS[role] ?? []].flat().join();
  return [...root.querySelectorAll(selector)].filter(
    (element) =>
      (element.getAttribute("role") ?? role) === role && !isHidden(element) && !element.closest("[aria-hidden=true]"),
  );
}

function spoken(node, except?) {
  if (node.nodeType === 3) return node.data;
  if (node.nodeType !== 1 || node === except || node.ariaHidden === "true") return "";
  const inside = () => [...node.childNodes].map((child) => spoken(child, except)).join("");
  return ` ${node.ariaLabel ?? node.getAttribute("alt") ?? inside()} `;
}

export function nameOf(element) {
  if (element.ariaLabel) return tidy(element.ariaLabel);
  if (NAMED_BY_CONTENT.includes(element.getAttribute("role") ?? element.localName.replace(/^h\d$/, "heading"))) {
    return tidy(spoken(element)) || element.title;
  }
  const label = element.closest("label") ?? element.ownerDocument.querySelector(`label[for="${element.id}"]`);
  return label ? tidy(spoken(label, element)) : element.title;
}

/** A string must be all of the text if `exact`, and otherwise a part of it. */
export function fits(text: string, wanted: string | RegExp, exact = false) {
  if (typeof wanted !== "string") return wanted.test(text);
  return exact ? text === tidy(wanted) : text.includes(tidy(wanted));
}
