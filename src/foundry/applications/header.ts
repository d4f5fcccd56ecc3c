// The header that actors and items share: a portrait, a name and a description.
import { editField } from "../data/characters.ts";
import type { ActorOrItem } from "../data/documents.ts";
import { ActorModel } from "../data/model.ts";
import { isRolledPortrait, newPortrait } from "../data/portraits.ts";
import { localize } from "../i18n.ts";
import { runAndNotify } from "../refusals.ts";
import { iconPath } from "../system.ts";
import type { Actions } from "./actions.ts";
import { confirm } from "./dialogs.ts";

export interface PortraitView {
  img: string;
  canChangePortrait: boolean;
  canRollPortrait: boolean;
  /** A character's sheet shows its dice only while it is open for editing, and so overrides this. */
  isEditing: boolean;
}

export interface HeaderView extends PortraitView {
  name: string;
  description: string;
  /** Shown while the description is blank. */
  placeholder: string;
  editable: boolean;
}

const portraitsOf = ({ system }: { system: unknown }): readonly string[] =>
  system instanceof ActorModel ? system.portraits : [];

export function headerView(document: ActorOrItem, editable: boolean): HeaderView {
  const placeholder = `OL.Sheet.about.${document.type}`;
  return {
    name: document.name,
    img: document.img ?? "",
    description: document.system.description,
    placeholder: game.i18n.has(placeholder) ? game.i18n.localize(placeholder) : "",
    editable,
    canChangePortrait: editable && game.user.can("FILES_BROWSE"),
    canRollPortrait: portraitsOf(document).length > 0,
    isEditing: editable,
  };
}

export function headerActions(document: ActorOrItem): Actions {
  return {
    editField: ({ id, value }) => editField(document, id, value),
    changePortrait: () => browseForPicture(document),
    rollPortrait: () => rollPortrait(document),
  };
}

async function browseForPicture(document: ActorOrItem): Promise<void> {
  await new foundry.applications.apps.FilePicker.implementation({
    type: "image",
    current: document.img ?? "",
    callback: (path: string) => void runAndNotify(() => editField(document, "img", path)),
  }).browse();
}

/** Whether nothing is lost with this picture: it is a placeholder, or a portrait that was rolled. */
function isReplaceable({ img, type }: ActorOrItem): boolean {
  return !img || img === Actor.DEFAULT_ICON || img === iconPath(type) || isRolledPortrait(img);
}

async function rollPortrait(document: ActorOrItem): Promise<void> {
  const question = localize("Sheet.replacePortrait", { path: document.img ?? "" });
  if (isReplaceable(document) || (await confirm(localize("Sheet.rollPortrait"), question)))
    await editField(document, "img", newPortrait(portraitsOf(document), document.img));
}
