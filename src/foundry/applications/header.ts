// The header that actors and items share: a portrait, a name and a description.
import type { ActorOrItem } from "../data/documents.ts";
import { editField } from "../data/characters.ts";
import { runAndNotify } from "../refusals.ts";
import type { Actions } from "./actions.ts";

export interface PortraitView {
  img: string;
  canChangePortrait: boolean;
}

export interface HeaderView extends PortraitView {
  name: string;
  description: string;
  /** Shown while the description is blank. */
  placeholder: string;
  editable: boolean;
}

export function headerView(document: ActorOrItem, editable: boolean): HeaderView {
  const placeholder = `OL.Sheet.about.${document.type}`;
  return {
    name: document.name,
    img: document.img ?? "",
    description: document.system.description,
    placeholder: game.i18n.has(placeholder) ? game.i18n.localize(placeholder) : "",
    editable,
    canChangePortrait: editable && game.user.can("FILES_BROWSE"),
  };
}

export function headerActions(document: ActorOrItem): Actions {
  return {
    editField: ({ id, value }) => editField(document, id, value),
    changePortrait: () =>
      new foundry.applications.apps.FilePicker.implementation({
        type: "image",
        current: document.img ?? "",
        callback: (path: string) => void runAndNotify(() => editField(document, "img", path)),
      }).browse(),
  };
}
