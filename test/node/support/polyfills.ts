// What browsers have, and Node 20 or happy-dom lacks.
import { Element, HTMLAnchorElement, HTMLElement } from "happy-dom";

function supply(target, name, value) {
  if (!(name in target)) Object.defineProperty(target, name, { value, writable: true, configurable: true });
}

supply(Map, "groupBy", (items, keyOf) => {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
});

supply(URL, "parse", (text) => (URL.canParse(text) ? new URL(text) : null));

const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
for (const name of ["find", "some"]) {
  supply(iterators, name, function (test) {
    return [...this][name](test);
  });
}

for (const state of ["Checked", "Disabled", "Expanded", "Hidden", "Label", "Live", "Pressed", "Selected"]) {
  const attribute = `aria-${state.toLowerCase()}`;
  Object.defineProperty(Element.prototype, `aria${state}`, {
    configurable: true,
    get() {
      return this.getAttribute(attribute);
    },
    set(value) {
      this.setAttribute(attribute, value);
    },
  });
}

// happy-dom calls a handler such as `ondrop` only if the property is on the prototype.
for (const name of ["ondrop", "ondragover", "ondragstart"]) supply(HTMLElement.prototype, name, null);

// happy-dom would follow a download's link. The page is told instead, and `savedFiles` listens.
HTMLAnchorElement.prototype.click = function () {
  const { CustomEvent } = this.ownerDocument.defaultView;
  if (this.hasAttribute("download")) this.ownerDocument.dispatchEvent(new CustomEvent("download", { detail: this }));
  else HTMLElement.prototype.click.call(this);
};

// There are no styles here, so only an attribute can hide an element.
Element.prototype.checkVisibility = function () {
  return this.isConnected && !this.closest("[hidden]");
};

// happy-dom does not know `:enabled`, and keeps its answers to `:focus` after the focus has moved.
const { matches, querySelector, querySelectorAll } = Object.getOwnPropertyDescriptors(Element.prototype);
Object.assign(Element.prototype, {
  matches(selector) {
    return selector === ":focus" ? this.ownerDocument.activeElement === this : matches.value.call(this, selector);
  },
  querySelector(selector) {
    if (selector !== ":focus") return querySelector.value.call(this, selector);
    const { activeElement } = this.ownerDocument;
    return activeElement !== this && this.contains(activeElement) ? activeElement : null;
  },
  querySelectorAll(selector) {
    return querySelectorAll.value.call(this, selector.replaceAll(":enabled", ":not([disabled])"));
  },
});
