// The header that actors and items share: a portrait, a name and a description.
import type { ActorOrItem } from "../data/documents.ts";
import { editField } from "../data/characters.ts";
import { ActorModel } from "../data/model.ts";
import type { GameId } from "../game-id.ts";
import type { Actions } from "./actions.ts";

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

const portraitGameOf = ({ system }: { system: unknown }): GameId | undefined =>
  system instanceof ActorModel ? system.portraitGame : undefined;

export function headerView(document: ActorOrItem, editable: boolean): HeaderView {
  const placeholder = `OL.Sheet.about.${document.type}`;
  return {
    name: document.name,
    img: document.img ?? "",
    description: document.system.description,
    placeholder: game.i18n.has(placeholder) ? game.i18n.localize(placeholder) : "",
    editable,
    canChangePortrait: editable && game.user.can("FILES_BROWSE"),
    canRollPortrait: !!portraitGameOf(document),
    isEditing: editable,
  };
}

export function headerActions(document: ActorOrItem): Actions {
  return {
    editField: ({ id, value }) => editField(document, id, value),
    changePortrait: async () => (await import("./change-portrait.ts")).browseForPicture(document),
    rollPortrait: async () => {
      const gameId = portraitGameOf(document);
      if (gameId) await (await import("./change-portrait.ts")).rollPortrait(document, gameId);
    },
  };
}
