/**
 * An application's element and, unless it asks for none, its frame in Foundry's markup: moved and minimised by its
 * header, resized by its corner.
 */
import { el, icon, iconButton } from "../html.ts";
import { label } from "../i18n.ts";
import type { Application } from "./application.ts";
import { detached } from "./detached.ts";

export interface Position {
  left?: number;
  top?: number;
  width: number | "auto";
  height: number | "auto";
}

export interface HeaderControl {
  action: string;
  icon: string;
  label: string;
  visible?: boolean | (() => boolean);
  /** The level in its document that a sheet's user needs. */
  ownership?: string | number;
  onClick?: (event: Event) => unknown;
}

let topmost = 100;

export class Frame {
  readonly element: HTMLElement;
  readonly title = el("h1", { class: "window-title" });
  readonly content: HTMLElement;
  /** The id of the detached window that it is in, if any. */
  windowId: string | undefined;
  readonly #app: Application;
  readonly #menuParts: HTMLElement[] = [];
  readonly #opener = document.activeElement;

  constructor(app: Application) {
    const { tag, classes, window: frame } = app.options;
    this.#app = app;
    this.element = el(tag, { id: app.id, class: classes.join(" ") });
    this.content = frame.frame ? this.#addWindow() : this.element;
    this.element.addEventListener("submit", (event) => {
      if (event.target !== this.element && tag !== "dialog") return;
      event.preventDefault();
      app._onSubmitForm(event);
    });
    this.element.addEventListener("click", (event) => this.#onClick(event));
    this.element.addEventListener("contextmenu", (event) => this.#onClick(event));
  }

  /** Gives the part that the application fills. */
  #addWindow(): HTMLElement {
    const { element } = this;
    const { icon: glyph, contentClasses, resizable } = this.#app.options.window;
    const content = el("section", { class: ["window-content", ...contentClasses].join(" ") });
    const close = iconButton("Close Window", "xmark", () => this.#app.close(), { "data-action": "close" });
    const header = el("header", { class: "window-header" }, icon(`window-icon ${glyph}`), this.title, close);
    element.className = `application ${element.className}`.trim();
    element.tabIndex = -1;
    element.append(header, content);
    element.addEventListener("pointerdown", () => this.raise(), { capture: true });
    header.addEventListener("dblclick", () => element.classList.toggle("minimized"));
    this.#drag(header, (from, x, y) => ({ left: from.left + x, top: from.top + y }));
    if (!resizable) return content;
    const handle = element.appendChild(el("div", { class: "window-resize-handle" }));
    this.#drag(handle, (from, x, y) => ({ width: from.width + x, height: from.height + y }));
    return content;
  }

  /** Puts these under the header's ⋮, which is there only if it has something to offer. */
  offer(controls: HeaderControl[]): void {
    for (const part of this.#menuParts.splice(0)) part.remove();
    if (controls.length === 0) return;
    const show = (isOpen: boolean): void => {
      menu.hidden = !isOpen;
      toggle.ariaExpanded = String(isOpen);
    };
    const entries = controls.map(({ action, icon: glyph, label: key, onClick }) => {
      const control = el("button", { type: "button", click: onClick }, icon(glyph), label(key));
      return el("li", { class: "header-control", "data-action": action }, control);
    });
    const menu = el("menu", { class: "controls-dropdown", click: () => show(false) }, ...entries);
    const action = { "data-action": "toggleControls" };
    const toggle = iconButton("Toggle Controls", "ellipsis-vertical", () => show(menu.hasAttribute("hidden")), action);
    show(false);
    this.title.after(toggle);
    this.content.before(menu);
    this.#menuParts.push(toggle, menu);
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

  detach(windowId: string): void {
    detached._body(windowId).append(this.element);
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
    if (this.#app.options.window.positioned) this.element.style.zIndex = String(++topmost);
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
