// Finds elements by role, name and text, and uses them as a user would. The names are Playwright's, so that a test
// reads the same here and in the browser. Where Playwright retries, this lets the table come to rest and looks once.
import { fits, isHidden, nameOf, textOf, withRole } from "./roles.ts";

/** The value that a field had when it last reported a change, while it holds typing that it has not reported. */
const typedOver = new WeakMap();

function fire(element, kind: string, type: string, init = {}) {
  const event = new element.ownerDocument.defaultView[kind](type, { bubbles: true, cancelable: true, ...init });
  return element.dispatchEvent(Object.assign(event, init.dataTransfer && { dataTransfer: init.dataTransfer }));
}

function commit(field) {
  const isChanged = typedOver.has(field) && typedOver.get(field) !== field.value;
  typedOver.delete(field);
  if (isChanged) fire(field, "Event", "change");
}

function focus(element) {
  const { activeElement } = element.ownerDocument;
  if (activeElement === element) return;
  commit(activeElement);
  element.focus();
}

export class Locator {
  readonly #find: () => Element[];
  readonly #description: string;
  readonly rest: () => Promise<void>;

  constructor(rest: () => Promise<void>, description: string, find: () => Element[]) {
    this.rest = rest;
    this.#description = description;
    this.#find = find;
  }

  toString() {
    return this.#description;
  }

  #narrow(step: string, change: (found: Element[]) => Element[]) {
    return new Locator(this.rest, `${this.#description} > ${step}`, () => [...new Set(change(this.#find()))]);
  }

  locator(selector: string) {
    return this.#narrow(selector, (found) => found.flatMap((root) => [...root.querySelectorAll(selector)]));
  }

  getByRole(role: string, { name = undefined, exact = false, checked = undefined } = {}) {
    return this.#narrow(`${role} ${name ?? ""}`.trim(), (found) =>
      found
        .flatMap((root) => withRole(root, role))
        .filter((element) => name === undefined || fits(nameOf(element), name, exact))
        .filter((element) => checked === undefined || element.ariaChecked === String(checked)),
    );
  }

  /** The innermost elements that hold the text. */
  getByText(text: string | RegExp, { exact = false } = {}) {
    const holds = (element) => fits(textOf(element), text, exact);
    return this.locator("*").#narrow(`text ${text}`, (found) =>
      found.filter((element) => holds(element) && ![...element.children].some(holds)),
    );
  }

  filter({ hasText }) {
    return this.#narrow(`with ${hasText}`, (found) => found.filter((element) => fits(textOf(element), hasText)));
  }

  or(other: Locator) {
    return this.#narrow(`or ${other.#description}`, (found) => [...found, ...other.#find()]);
  }

  nth(index: number) {
    return this.#narrow(`number ${index}`, (found) => [found.at(index) ?? []].flat());
  }

  first = () => this.nth(0);
  last = () => this.nth(-1);

  async elements() {
    await this.rest();
    return this.#find();
  }

  async element() {
    const found = await this.elements();
    if (found.length !== 1) throw new Error(`Found ${found.length} elements, not one, for: ${this.#description}`);
    return found[0];
  }

  text = async () => textOf(await this.element());
  texts = async () => (await this.elements()).map(textOf);
  names = async () => (await this.elements()).map(nameOf);
  innerHTML = async () => (await this.element()).innerHTML;
  inputValue = async () => (await this.element()).value;

  async #use(act: (element) => void, { force = false } = {}) {
    const element = await this.element();
    const isOff = element.disabled || element.ariaDisabled === "true";
    if (!force && (isOff || isHidden(element))) throw new Error(`A user could not use: ${this.#description}`);
    act(element);
    await this.rest();
  }

  click(options?: { force: boolean }) {
    return this.#use((element) => {
      focus(element);
      fire(element, "PointerEvent", "click", { detail: 1 });
    }, options);
  }

  /** Types over what the field holds. As in a browser, it reports a change on Enter or when the focus leaves. */
  fill(text: string) {
    return this.#use((field) => {
      focus(field);
      if (!typedOver.has(field)) typedOver.set(field, field.value);
      fire(field, "InputEvent", "beforeinput");
      field.value = text;
      fire(field, "InputEvent", "input");
    });
  }

  blur() {
    return this.#use((field) => {
      commit(field);
      field.blur();
    });
  }

  /** Enter in a field. Other keys belong in the browser's tests. */
  pressEnter() {
    return this.#use((field) => {
      focus(field);
      if (!fire(field, "KeyboardEvent", "keydown", { key: "Enter", code: "Enter" })) return;
      commit(field);
      field.form?.requestSubmit();
    });
  }

  selectOption(label: string) {
    return this.#use((select) => {
      const option = [...select.options].find((each) => textOf(each) === label);
      if (!option) throw new Error(`There is no option "${label}" in: ${this.#description}`);
      focus(select);
      select.value = option.value;
      for (const type of ["input", "change"]) fire(select, "Event", type);
    });
  }

  /** Picks a text file in a file input, which may be hidden behind a button. */
  setInputFiles(file: File | { name: string; text: string }) {
    const pick = (input) => {
      input.files = [file instanceof File ? file : new input.ownerDocument.defaultView.File([file.text], file.name)];
      for (const type of ["input", "change"]) fire(input, "Event", type);
    };
    return this.#use(pick, { force: true });
  }

  /** Drops what Foundry drags. As in a browser, nothing lands where the drag was not accepted. */
  drop(data: object) {
    return this.#use((element) => {
      const dataTransfer = new element.ownerDocument.defaultView.DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify(data));
      if (!fire(element, "DragEvent", "dragover", { dataTransfer }))
        fire(element, "DragEvent", "drop", { dataTransfer });
    });
  }
}
