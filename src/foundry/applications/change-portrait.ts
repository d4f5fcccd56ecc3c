// Changing a picture on a sheet. It is fetched on first use.
import { editField } from "../data/characters.ts";
import type { ActorOrItem } from "../data/documents.ts";
import { newPortrait, portraitsOf } from "../data/portraits.ts";
import { updateDocument } from "../data/writes.ts";
import type { GameId } from "../game-id.ts";
import { localize } from "../i18n.ts";
import { mapGames } from "../map-game.ts";
import { runAndNotify } from "../refusals.ts";
import { iconPath } from "../system.ts";
import { confirm } from "./dialogs.ts";

/** Foundry also lists the unsaved copies that it makes of a token, as for a preview. */
const isPlaced = (token: TokenDocument.Implementation): boolean => token.parent?.tokens.get(token.id ?? "") === token;

/** Tokens that are already on a map follow too, unless they were given a picture of their own. */
async function setPicture(document: ActorOrItem, path: string): Promise<void> {
  const before = document.img;
  await editField(document, "img", path);
  if (!(document instanceof CONFIG.Actor.documentClass)) return;
  for (const token of document.getDependentTokens({ linked: true }).filter(isPlaced))
    if (token.texture.src === before) await updateDocument(token, { texture: { src: path } });
}

export async function browseForPicture(document: ActorOrItem): Promise<void> {
  await new foundry.applications.apps.FilePicker.implementation({
    type: "image",
    current: document.img ?? "",
    callback: (path: string) => void runAndNotify(() => setPicture(document, path)),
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
    await setPicture(document, newPortrait(gameId, document.img));
}
