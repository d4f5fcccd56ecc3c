import { emptyOutbox } from "../chat/announcements.ts";
import { runAndNotify } from "../refusals.ts";
import type { Actions, DragData } from "./actions.ts";
import { setActiveWindow } from "./active-window.ts";
import { dragDataOf, dropEach } from "./drops.ts";
import { beforeTyping, hasPendingFieldSaves, pendingFieldSaves, saveField } from "./field-saves.ts";

/** The events that `data-on` can name, as in `data-on="change:rename escape:cancel"`. */
type EventName = "change" | "input" | "escape" | "drop";

/** The elements in which Space has a meaning of its own. */
const CONTROLS = "button, input, select, textarea, summary, [contenteditable]";

/** Finds the nearest match around an event's target. `instanceof` is avoided, since it fails in a detached window. */
function closest<T extends HTMLElement>(event: Event, selector: string): T | null {
  // Every target of the events that we listen for is an element.
  return (event.target as Element).closest<T>(selector);
}

/** Rich text is a user's own HTML, and Foundry's editor has actions of its own. Neither can name one of ours. */
const isInRichText = (event: Event): boolean => !!closest(event, ".ol-rich");

/** Finds the nearest element whose `data-on` has an action for this event. */
function findListener(event: Event, name: EventName): { element: HTMLInputElement; action: string } | null {
  if (isInRichText(event)) return null;
  const element = closest<HTMLInputElement>(event, `[data-on*="${name}:"]`);
  const action = element?.dataset.on?.split(`${name}:`)[1]?.split(" ")[0];
  return element && action ? { element, action } : null;
}

/** A repeated click raises its window above any dialog that the first click opened. This undoes that. */
function raiseDialogs(): void {
  for (const app of foundry.applications.instances.values()) if (app.element?.matches(".ol-dialog")) app.bringToFront();
}

/** For this long after a `data-once` button has done its work, a second tap in its place is taken for a slip. */
const SLIP_MILLISECONDS = 1000;

/** Tells a button from any other that a redraw puts in its place. */
const buttonOf = (target: HTMLElement): string =>
  [target.dataset.action, target.dataset.id, target.getAttribute("value")].join();

const uuidAround = (element: HTMLElement): string => element.closest<HTMLElement>("[data-uuid]")?.dataset.uuid ?? "";

/** A finger drifts further between two taps than a mouse does. A keyboard's click has no position. */
function isSamePlace(first: MouseEvent, second: MouseEvent): boolean {
  const pixels = Reflect.get(second, "pointerType") === "touch" ? 24 : 5;
  const distance = Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY);
  return !!(second.clientX || second.clientY) && distance <= pixels;
}

/** Turns the events in one window or card into calls of its actions. */
export class ActionDispatcher {
  readonly #getActions: () => Actions;
  readonly #onSettled: (() => void) | undefined;

  /** The clicks whose action has not finished. */
  readonly #clicksInProgress = new Set<string>();

  /** The last click on a `data-once` button. Another button may since have taken that one's place. */
  #lastOnce: { event: MouseEvent; button: string; until: number } | null = null;

  /** The button that has the focus only because a pointer pressed it. */
  #pointedAt: HTMLElement | null = null;

  constructor(getActions: () => Actions, onSettled?: () => void) {
    this.#getActions = getActions;
    this.#onSettled = onSettled;
  }

  /** Handles a click on an element with `data-action`. */
  async onClick(event: MouseEvent, target: HTMLElement): Promise<void> {
    // ApplicationV2 passes on the other mouse buttons too.
    if (event.button !== 0 || target.ariaDisabled === "true" || isInRichText(event)) return;
    // The second half of a double click could land on another button, which has just taken the first one's place.
    if (event.detail > 1 && !target.hasAttribute("data-repeat")) return raiseDialogs();
    const last = this.#lastOnce;
    if (last && last.button !== buttonOf(target) && Date.now() < last.until && isSamePlace(last.event, event))
      return raiseDialogs();
    void runAndNotify(emptyOutbox);
    if (target.matches(".ol-entry-submit")) return this.#submitEntry(target);

    // On a slow connection the user may click again before the server has answered. That must not do it twice.
    const click = [buttonOf(target), uuidAround(target)].join();
    if (this.#clicksInProgress.has(click)) return raiseDialogs();
    this.#clicksInProgress.add(click);
    const once = target.hasAttribute("data-once") ? { event, button: buttonOf(target), until: Infinity } : null;
    this.#lastOnce = once;
    try {
      // The click may have ended the editing of a field, and its action must see that field's new value.
      if (hasPendingFieldSaves()) await pendingFieldSaves();
      await this.#run(target.dataset.action ?? "", target, target.getAttribute("value") ?? "");
    } finally {
      if (once) once.until = Date.now() + SLIP_MILLISECONDS;
      this.#clicksInProgress.delete(click);
    }
  }

  /** For a chat card. In a window, ApplicationV2 finds the `data-action` and calls `onClick`. */
  listenForClicks(root: HTMLElement): void {
    root.addEventListener("click", (event) => {
      const target = closest(event, "[data-action]");
      if (target && root.contains(target)) void this.onClick(event, target);
    });
  }

  /** Listens for every event except the clicks on a `data-action`. */
  listen(root: HTMLElement): void {
    root.addEventListener("pointerdown", (event) => (this.#pointedAt = closest(event, "button, summary")));
    root.addEventListener("focusout", ({ target }) => target === this.#pointedAt && (this.#pointedAt = null));
    root.addEventListener("change", (event) => void this.#onField(event, "change"));
    root.addEventListener("input", (event) => void this.#onField(event, "input"));
    root.addEventListener("beforeinput", (event) => {
      const field = findListener(event, "change")?.element;
      if (field) beforeTyping(field);
    });
    // Unfolding a card's field for words puts the cursor in it. This event does not bubble, so it is captured.
    root.addEventListener(
      "toggle",
      (event) => closest(event, ".ol-reword[open]")?.querySelector("input")?.focus(),
      true,
    );
    root.addEventListener("keydown", (event) => this.#onKeyDown(event));
    root.addEventListener("dragstart", (event) => this.#onDragStart(event));
    root.addEventListener("dragover", (event) => findListener(event, "drop") && event.preventDefault());
    root.addEventListener("drop", (event) => this.#onDrop(event));
  }

  /** Resolves to false if the action was refused. */
  async #run(name: string, element: HTMLElement, value = "", dropped?: DragData): Promise<boolean> {
    const actions = this.#getActions();
    const action = Object.hasOwn(actions, name) ? actions[name] : undefined;
    if (!action) throw new Error(`The action "${name}" is not defined.`);
    const id = element.dataset.id ?? "";
    const uuid = uuidAround(element);
    const call = (entry: DragData = {}): unknown => action({ id, uuid, value, dropped: entry });
    setActiveWindow(element);
    return runAndNotify(() => (dropped ? dropEach(dropped, call) : call())).finally(this.#onSettled);
  }

  /** Sends the line in a parts/entry.hbs. The field is emptied at once, and refilled if the line is not sent. */
  async #submitEntry(button: HTMLElement): Promise<void> {
    const input = button.closest(".ol-entry")?.querySelector<HTMLInputElement | HTMLTextAreaElement>("input, textarea");
    if (!input) return;
    const { value } = input;
    let isSent = false;
    input.value = "";
    try {
      if (hasPendingFieldSaves()) await pendingFieldSaves();
      isSent = await this.#run(button.dataset.action ?? "", button, value);
    } finally {
      if (!isSent) input.value ||= value;
    }
  }

  async #onField(event: Event, name: "change" | "input"): Promise<void> {
    const listener = findListener(event, name);
    if (!listener) return;
    const { element: field, action } = listener;
    const run = (): Promise<boolean> => this.#run(action, field, field.value);
    const isRefused = !(await (name === "change" ? saveField(field, run) : run()));
    // Refused text stays, so that the user can mend it. A blank or a number goes back to what is stored.
    if (isRefused && (!field.value || field.type === "number")) field.value = field.defaultValue;
  }

  #onKeyDown(event: KeyboardEvent): void {
    // The Enter that ends an IME composition is not for us. In Safari it has `isComposing` false, and this key code.
    // oxlint-disable-next-line typescript/no-deprecated -- No other property marks it.
    if (event.isComposing || event.keyCode === 229) return;
    if (event.key === " ") return this.#onSpace(event);
    const onEscape = event.key === "Escape" ? findListener(event, "escape") : null;
    if (onEscape || ["Tab", "Enter"].includes(event.key)) {
      // Foundry would use these keys to close every window or cycle through tokens.
      event.stopPropagation();
    } else {
      // Without this, Foundry ignores every other key while one of our buttons has the focus, the hotbar's included.
      closest(event, "button")?.setAttribute("data-keyboard-focus", "false");
    }
    if (onEscape) void this.#run(onEscape.action, onEscape.element);
    if (event.key === "Enter") this.#onEnter(event);
  }

  /** Space is Foundry's pause key. It is kept from Foundry only in a field, or on a control reached by keyboard. */
  #onSpace(event: KeyboardEvent): void {
    if (event.target === this.#pointedAt) {
      event.preventDefault();
      this.#pointedAt?.blur();
    } else if (closest(event, CONTROLS)) event.stopPropagation();
  }

  /** Enter in a one-line field saves that field. Left alone, it would submit the sheet's whole form. */
  #onEnter(event: KeyboardEvent): void {
    if (isInRichText(event) || !closest(event, 'input, textarea[rows="1"]')) return;
    event.preventDefault();
    const submit = closest(event, ".ol-entry")?.querySelector<HTMLElement>(".ol-entry-submit");
    void (submit ? this.#submitEntry(submit) : this.#onField(event, "change"));
  }

  #onDragStart(event: DragEvent): void {
    const { type, uuid, id } = closest(event, '[draggable="true"][data-type]')?.dataset ?? {};
    if (type && !isInRichText(event)) event.dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid, id }));
  }

  #onDrop(event: DragEvent): void {
    const listener = findListener(event, "drop");
    if (!listener) return;
    event.preventDefault();
    // The sheet around the element would otherwise take the same drop.
    event.stopPropagation();
    void this.#run(listener.action, listener.element, "", dragDataOf(event));
  }
}
