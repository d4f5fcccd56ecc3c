// Foundry 14 can move a sheet or card into a browser window of its own. A dialog must open in the window that the user
// is looking at, or it is hidden behind that window and the button that opened it seems dead.
import { detachedWindowOptions } from "../generations.ts";

let activePage: WeakRef<Document> | undefined;

/** Notes that the user has just acted on this element. Without one, they have acted in Foundry's main window. */
export function setActiveWindow(element?: HTMLElement): void {
  activePage = element && new WeakRef(element.ownerDocument);
}

export const activeWindowOptions = (): object => detachedWindowOptions(activePage?.deref());
