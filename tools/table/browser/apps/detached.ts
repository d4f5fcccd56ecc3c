/** Foundry 14's `foundry.applications.detached`: the browser windows into which applications can move. */
import { randomID } from "../../shared/objects.ts";
import { el } from "../html.ts";
import { Strict } from "../strict.ts";
import { listenForLinks } from "../text/listeners.ts";

class DetachedWindowManager extends Strict {
  readonly windows = new Map<string, { window: Window }>();

  /** Opens a window with a copy of the page's styles, and gives its id. */
  _open(): string {
    const opened = window.open("", "", "width=700,height=720");
    if (!opened) throw new Error("The browser blocked the detached window.");
    const styles = [...document.querySelectorAll("style, link[rel=stylesheet]")].map((style) => style.cloneNode(true));
    opened.document.head.append(el("base", { href: document.baseURI }), ...styles);
    opened.document.body.className = document.body.className;
    listenForLinks(opened.document.body);
    const id = randomID();
    this.windows.set(id, { window: opened });
    opened.addEventListener("pagehide", () => this.windows.delete(id));
    return id;
  }

  _body(id: string): HTMLElement {
    const body = this.windows.get(id)?.window.document.body;
    if (!body) throw new Error(`There is no detached window "${id}".`);
    return body;
  }

  /** Closes a window that holds no application. */
  _closeIfEmpty(id: string): void {
    const opened = this.windows.get(id)?.window;
    if (!opened || opened.document.querySelector(".application")) return;
    this.windows.delete(id);
    opened.close();
  }
}

export const detached = new DetachedWindowManager();
