// Changing a picture on a sheet. It is fetched on first use.
import { editField } from "../data/characters.ts";
import type { ActorOrItem } from "../data/documents.ts";
import { newPortrait, portraitsOf } from "../data/portraits.ts";
import type { GameId } from "../game-id.ts";
import { localize } from "../i18n.ts";
import { mapGames } from "../map-game.ts";
import { runAndNotify } from "../refusals.ts";
import { iconPath } from "../system.ts";
import { confirm } from "./dialogs.ts";

export async function browseForPicture(document: ActorOrItem): Promise<void> {
  await new foundry.applications.apps.FilePicker.implementation({
    type: "image",
    current: document.img ?? "",
    callback: (path: string) => void runAndNotify(() => editField(document, "img", path)),
  }).browse();
}

/** Whether nothing is lost with this picture: it is a placeholder, or a portrait that was rolled. */
function isReplaceable({ img, type }: ActorOrItem): boolean {
  const rolled = mapGames.flatMap(({ id }) => portraitsOf(id));
  return !img || [Actor.DEFAULT_ICON, iconPath(type), ...rolled].includes(img);
}

export async function rollPortrait(document: ActorOrItem, gameId: GameId): Promise<void> {
  const question = localize("Sheet.replacePortrait", { path: document.img ?? "" });
  if (isReplaceable(document) || (await confirm(localize("Sheet.rollPortrait"), question)))
    await editField(document, "img", newPortrait(gameId, document.img));
}
