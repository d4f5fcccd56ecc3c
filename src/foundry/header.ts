import type { Controls } from "./controls.ts";
import { attempt } from "./refusals.ts";
import { editField } from "./writes.ts";

type Pictured = Actor.Implementation | Item.Implementation;

/** The controls of the header that actors and items share. */
export function headerControls(document: Pictured): Controls {
  return {
    field: ({ id, value }) => editField(document, id, value),
    portrait: () =>
      new foundry.applications.apps.FilePicker.implementation({
        type: "image",
        current: document.img ?? "",
        callback: (path: string) => void attempt(() => editField(document, "img", path)),
      }).browse(),
  };
}
