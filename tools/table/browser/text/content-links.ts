/** `@UUID[…]{…}`: the link that it becomes, and what a click or a drag of that link does. */
import { asText } from "../../shared/objects.ts";
import { getDragEventData, setDragData } from "../apps/drag.ts";
import type { Document } from "../documents/document.ts";
import { fromUuid } from "../documents/uuid.ts";
import { el, icon } from "../html.ts";
import { openDocument } from "../ui/entries.ts";

export const CONTENT_LINK = /@UUID\[([^#\]]+)(?:#([^\]]+))?\](?:\{([^}]+)\})?/g;

const GLYPHS: Record<string, string> = {
  Actor: "user",
  Item: "suitcase",
  JournalEntry: "book-open",
  JournalEntryPage: "file-lines",
  Macro: "code",
  RollTable: "table-list",
};

/** `.id` is a sibling of the document, and `.Kind.id` is embedded in it or beside it. */
function absolute(uuid: string, relativeTo: Document | undefined): string {
  if (!uuid.startsWith(".") || !relativeTo) return uuid;
  const isBareId = uuid.lastIndexOf(".") === 0;
  return isBareId ? relativeTo.uuid.replace(/\.[^.]+$/, uuid) : (relativeTo.parent ?? relativeTo).uuid + uuid;
}

/** As in Foundry, the link has no `href`, and shows the name even to a user who may not open the document. */
export async function contentLink([, uuid = "", hash, label]: string[], relativeTo?: Document): Promise<HTMLElement> {
  const target = await fromUuid(absolute(uuid, relativeTo));
  if (!target) return el("a", { class: "content-link broken" }, icon("fa-solid fa-link-slash"), label ?? uuid);
  const attributes = {
    class: "content-link",
    draggable: "true",
    "data-link": true,
    "data-uuid": target.uuid,
    "data-id": asText(target.id),
    "data-type": target.documentName,
    "data-pack": target.pack ?? undefined,
    "data-hash": hash,
  };
  return el("a", attributes, icon(`fa-solid fa-${GLYPHS[target.documentName] ?? "file"}`), label ?? target.name);
}

export function followLink({ dataset }: HTMLElement): Promise<void> {
  return openDocument(dataset.uuid ?? "", dataset.hash);
}

export function dragLink(event: Event, { dataset }: HTMLElement): void {
  setDragData(event, { type: dataset.type, uuid: dataset.uuid });
}

/** The text that links to what is dropped, or nothing if that is no document. */
export function droppedLink(event: DragEvent, label: string): Promise<string | undefined> | undefined {
  const uuid = asText(getDragEventData(event).uuid);
  if (!uuid) return undefined;
  return fromUuid(uuid).then((dropped) => (dropped ? `@UUID[${uuid}]{${label || dropped.name}}` : undefined));
}
