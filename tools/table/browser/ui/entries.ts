/** A line in a directory or compendium: it opens its document, can be dragged, and may have a menu. */
import { asText, type Data } from "../../shared/objects.ts";
import { getDragEventData, setDragData } from "../apps/drag.ts";
import type { Document } from "../documents/document.ts";
import { fromUuid } from "../documents/uuid.ts";
import { button, el } from "../html.ts";

export type Menu = [
  label: string,
  run: (item: HTMLElement, event: Event) => unknown,
  isOffered?: (item: HTMLElement) => unknown,
][];

/** "RollTable" reads "Roll Table". */
export const kindLabel = (kind: string): string => kind.replace(/\B(?=[A-Z])/g, " ");

/** Focus moves into the window, so that the keyboard can go on from there. */
export async function openDocument(uuid: string, anchor?: string): Promise<void> {
  const found = await fromUuid(uuid);
  const page = found?.documentName === "JournalEntryPage" && { pageId: found.id, anchor };
  const sheet = await (page ? found.parent : found)?.sheet?.render({ force: true, ...page });
  if (sheet?.element) sheet.bringToFront();
  if (!sheet?.element?.contains(document.activeElement)) sheet?.element?.focus();
}

export function entry(type: string, uuid: string, { _id, name, img, thumb, active }: Data, menu: Menu): HTMLElement {
  const dragstart = (event: Event): void => setDragData(event, { type, uuid });
  const src = asText(img ?? thumb);
  const item = el(
    "li",
    { class: "directory-item", "data-entry-id": asText(_id), draggable: "true", dragstart },
    src && el("img", { src, alt: "", draggable: "false", loading: "lazy" }),
    button(asText(name), () => openDocument(uuid), { class: "entry-name", "aria-current": active === true && "true" }),
  );
  return withMenu(item, menu);
}

export function withMenu(item: HTMLElement, menu: Menu): HTMLElement {
  const choices = (): HTMLElement[] =>
    menu
      .filter(([, , isOffered]) => !isOffered || isOffered(item))
      .map(([label, run]) => el("button", { type: "button", click: (event) => run(item, event) }, label));
  const list: HTMLElement = el("div", { class: "table-menu", click: () => (details.open = false) }, ...choices());
  if (list.childElementCount === 0) return item;
  const summary = el("summary", { "aria-label": "Options", click: () => list.replaceChildren(...choices()) }, "⋯");
  const details = el("details", { name: "table-menu" }, summary, list);
  item.append(details);
  return item;
}

/** Lets a list take documents of one kind. Anything else that is dropped on it does nothing. */
export function takeDrops(list: HTMLElement, kind: string, take: (dropped: Document) => unknown): void {
  list.ondragover = (event) => event.preventDefault();
  list.ondrop = async (event) => {
    event.preventDefault();
    const dropped = await fromUuid(asText(getDragEventData(event).uuid));
    if (dropped?.documentName === kind) await take(dropped);
  };
}
