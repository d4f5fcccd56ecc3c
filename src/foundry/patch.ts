// Redrawing by replacement would drop a half-typed line, the caret, focus, or a click between press and release.
// At a busy table redraws come at any moment, so the new markup is patched onto the old.

const isElement = (node: Node): node is HTMLElement => node.nodeType === 1;

const isField = (node: Node): node is HTMLInputElement => ["INPUT", "TEXTAREA"].includes(node.nodeName);

/** Nodes of one identity stand for each other. The first class names an element; the others are its state. */
function identity(node: Node): string {
  if (!isElement(node)) return node.nodeName;
  const { key, id, do: control, set } = node.dataset;
  return [node.nodeName, node.classList[0], key, id, control, set].join();
}

function patchElement(old: HTMLElement, next: HTMLElement): void {
  const stored = isField(old) ? old.defaultValue : "";
  const isTyping = isField(old) && old.matches(":focus") && old.value !== stored;
  // Whether a section is open is the user's business.
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !next.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (name !== "open" && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, next);
  if (isField(old) && old.defaultValue !== stored && !isTyping) old.value = old.defaultValue;
}

function patchChildren(parent: Node, next: Node): void {
  const spare = [...parent.childNodes];
  const pairs = [...next.childNodes].map((node): [ChildNode | undefined, ChildNode] => {
    const wanted = identity(node);
    const index = spare.findIndex((old) => identity(old) === wanted);
    return [index < 0 ? undefined : spare.splice(index, 1)[0], node];
  });
  for (const node of spare) node.remove();
  let cursor = parent.firstChild;
  for (const [old, node] of pairs) {
    // Moving an element takes its focus away, so text steps aside for it instead.
    while (old && isElement(old) && cursor && !isElement(cursor)) cursor = cursor.nextSibling;
    if (old === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(old ?? node, cursor);
    if (!old) continue;
    if (isElement(old) && isElement(node)) patchElement(old, node);
    else if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
  }
}

/** Makes the contents of `root` match those of `next`. Focus stays, or moves to what comes next. */
export function patch(root: HTMLElement, next: Node): void {
  const focused = root.querySelector<HTMLElement>(":focus");
  const unfolded = [...root.querySelectorAll("[data-reveal]")];
  patchChildren(root, next);
  if (!focused) return;
  // What the user has just unfolded must not open out of sight.
  for (const part of root.querySelectorAll("[data-reveal]")) {
    if (!unfolded.includes(part)) part.scrollIntoView({ block: "nearest" });
  }
  if (root.ownerDocument.activeElement === focused) return;
  if (focused.isConnected) focused.focus();
  else focusNext(root);
}

/** Puts the keyboard on the step that the template marks as next, or else on the window or card itself. */
export function focusNext(root: HTMLElement): void {
  (root.querySelector<HTMLElement>("[data-next]") ?? root.querySelector<HTMLElement>(".ol") ?? root).focus();
}
