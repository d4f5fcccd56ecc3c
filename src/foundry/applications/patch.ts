// Foundry redraws by replacing elements, which loses half-typed text, the caret, the focus, and a click whose button
// is still held down. At a busy table a redraw can come at any moment, so we patch the new markup onto the old.
import { hasOpenEditor } from "../rich-text/open-editors.ts";

/** Parts that appear in answer to a click, and so should be scrolled into view. */
const UNFOLDING = '.ol-drawer, .ol-panel[role="group"]';

const isElement = (node: Node): node is HTMLElement => node.nodeType === 1;

const isField = (node: Node): node is HTMLInputElement => ["INPUT", "TEXTAREA"].includes(node.nodeName);

/**
 * An old node is reused for a new one with the same identity. Only the first class counts, since it says what the
 * element is, and the others say what state it is in.
 */
function identity(node: Node): string {
  if (!isElement(node)) return node.nodeName;
  const { id, action } = node.dataset;
  // A field's action is part of its identity. A container's is not, since its listeners come and go.
  const fieldAction = node.matches("input, textarea, select") ? node.dataset.on : "";
  return [node.nodeName, node.classList[0], id, action, fieldAction].join();
}

/** Foundry's custom elements build their own children, so rich text is replaced whole, and never while it is edited. */
function patchRichText(old: HTMLElement, next: HTMLElement): void {
  if (old.dataset.hash !== next.dataset.hash && !hasOpenEditor(old)) old.replaceWith(next);
}

function patchElement(old: HTMLElement, next: HTMLElement): void {
  if (old.isEqualNode(next)) return;
  if (old.matches(".ol-rich")) return patchRichText(old, next);
  const storedBefore = isField(old) ? old.defaultValue : "";
  const isTyping = isField(old) && old.matches(":focus") && old.value !== storedBefore;
  // The `open` attribute of a <details> belongs to the user. We set it only when the element first gets contents.
  if (next.matches("details.is-filled") && !old.matches(".is-filled")) old.setAttribute("open", "");
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !next.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (name !== "open" && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, next);
  if (isField(old) && old.defaultValue !== storedBefore && !isTyping) old.value = old.defaultValue;
}

function patchChildren(parent: Node, next: Node): void {
  const unmatched = [...parent.childNodes];
  const pairs = [...next.childNodes].map((node): [ChildNode | undefined, ChildNode] => {
    const wanted = identity(node);
    const index = unmatched.findIndex((old) => identity(old) === wanted);
    return [index < 0 ? undefined : unmatched.splice(index, 1)[0], node];
  });
  for (const node of unmatched) node.remove();

  let cursor = parent.firstChild;
  for (const [old, node] of pairs) {
    // Moving an element takes its focus away, so the element stays put and the text nodes before it are moved later.
    while (old && isElement(old) && cursor && !isElement(cursor)) cursor = cursor.nextSibling;
    if (old === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(old ?? node, cursor);
    if (!old) continue;
    if (isElement(old) && isElement(node)) patchElement(old, node);
    else if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
  }
}

/** Makes the contents of `root` match those of `next`. If the focused element goes, `focusNextStep` picks another. */
export function patch(root: HTMLElement, next: Node): void {
  const focused = root.querySelector<HTMLElement>(":focus");
  const unfoldedBefore = [...root.querySelectorAll(UNFOLDING)];
  patchChildren(root, next);
  // Without the focus the user is busy elsewhere, and nothing should move.
  if (!focused) return;
  const unfolded = [...root.querySelectorAll(UNFOLDING)].find((part) => !unfoldedBefore.includes(part));
  unfolded?.scrollIntoView({ block: "nearest" });
  if (root.ownerDocument.activeElement === focused) return;
  if (focused.isConnected) focused.focus();
  else focusNextStep(root);
}

export const isTypingOn = (page: Document): boolean =>
  !!page.activeElement?.matches("input, textarea, [contenteditable]");

/** Focuses the element that the template marks with `data-autofocus`, or else the window or card itself. */
export function focusNextStep(root: HTMLElement): void {
  (root.querySelector<HTMLElement>("[data-autofocus]") ?? root.querySelector<HTMLElement>(".ol") ?? root).focus();
}
