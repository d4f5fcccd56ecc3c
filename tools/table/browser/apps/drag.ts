/** Foundry drags JSON as plain text. */
import { asData, type Data } from "../../shared/objects.ts";

export function setDragData(event: Event, data: Data): void {
  if (event instanceof DragEvent) event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

export function getDragEventData(event: DragEvent): Data {
  try {
    return asData(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
  } catch {
    return {};
  }
}
