/** A window's frame, in Foundry's markup: moved and minimised by its header, resized by its corner. */
import { el, icon, iconButton } from "../html.ts";
import type { Application } from "./application.ts";
import { detached } from "./detached.ts";

export interface Position {
  left?: number;
  top?: number;
  width: number | "auto";
  height: number | "auto";
}

let topmost = 100;

export class Frame {
  readonly element: HTMLElement;
  readonly title = el("h1", { class: "window-title" });
  readonly content: HTMLElement;
  /** The id of the detached window that it is in, if any. */
  windowId: string | undefined;
  readonly #app: Application;
  readonly #opener = document.activeElement;

  constructor(app: Application) {
    const { tag, classes, window: frame } = app.options;
    this.#app = app;
    this.content = el("section", { class: ["window-content", ...frame.contentClasses].join(" ") });
    const close = iconButton("Close Window", "xmark", () => app.close(), { "data-action": "close" });
    const header = el("header", { class: "window-header" }, icon(`window-icon ${frame.icon}`), this.title, close);
    const handle = frame.resizable && el("div", { class: "window-resize-handle" });
    this.element = el(
      tag,
      { id: app.id, class: ["application", ...classes].join(" "), tabindex: "-1" },
      header,
      this.content,
      handle,
    );

    this.element.addEventListener("pointerdown", () => this.raise(), { capture: true });
    this.element.addEventListener("submit", (event) => {
      if (event.target !== this.element && tag !== "dialog") return;
      event.preventDefault();
      app._onSubmitForm(event);
    });
    this.element.addEventListener("click", (event) => this.#onClick(event));
    this.element.addEventListener("contextmenu", (event) => this.#onClick(event));
    header.addEventListener("dblclick", () => this.element.classList.toggle("minimized"));
    this.#drag(header, (from, x, y) => ({ left: from.left + x, top: from.top + y }));
    if (handle) this.#drag(handle, (from, x, y) => ({ width: from.width + x, height: from.height + y }));
  }

  /** An action in the options hears only the main button. `_onClickAction` hears the others too. */
  #onClick(event: MouseEvent): void {
    // Every target of a click is an element, but one in a detached window fails `instanceof`.
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    if (!target) return;
    const name = target.dataset.action ?? "";
    // Foundry handles these itself, and a system's action of the same name is never called.
    if (["close", "tab", "toggleControls"].includes(name)) return;
    const action = this.#app.options.actions[name];
    if (!action) this.#app._onClickAction(event, target);
    else if (event.button === 0) action.call(this.#app, event, target);
  }

  #drag(grip: HTMLElement, move: (from: DOMRect, x: number, y: number) => Partial<Position>): void {
    grip.addEventListener("pointerdown", (start) => {
      if (start.target instanceof Element && start.target.closest("button")) return;
      const from = this.element.getBoundingClientRect();
      grip.setPointerCapture(start.pointerId);
      grip.onpointermove = ({ x, y }) => this.#app.setPosition(move(from, x - start.x, y - start.y));
      grip.onlostpointercapture = () => (grip.onpointermove = null);
    });
  }

  /** A window with the same id loses its place, as in Foundry. */
  insert(windowId?: string): void {
    document.getElementById(this.element.id)?.remove();
    (windowId ? detached._body(windowId) : document.getElementById("windows"))?.append(this.element);
    this.windowId = windowId;
    this.raise();
  }

  remove(): void {
    const hadFocus = this.element.contains(document.activeElement);
    this.element.remove();
    detached._closeIfEmpty(this.windowId ?? "");
    if (hadFocus && this.#opener instanceof HTMLElement) this.#opener.focus();
  }

  raise(): void {
    this.element.style.zIndex = String(++topmost);
  }

  /** Centres a new window, and keeps every window on the screen. */
  place(): void {
    const { position } = this.#app;
    const { element } = this;
    for (const side of ["width", "height"] as const) {
      element.style[side] = position[side] === "auto" ? "" : `${position[side]}px`;
    }
    const { innerWidth, innerHeight } = element.ownerDocument.defaultView ?? window;
    const fit = (at: number | undefined, room: number): number => Math.max(0, Math.min(at ?? room / 2, room));
    position.left = fit(position.left, innerWidth - element.offsetWidth);
    position.top = fit(position.top, innerHeight - element.offsetHeight);
    Object.assign(element.style, { left: `${position.left}px`, top: `${position.top}px` });
  }
}
