// Fills a blank character from text, with no more than its owner's rights.
import { editField, editRichText } from "../foundry/data/characters.ts";
import { requireOwner } from "../foundry/data/permissions.ts";
import { enqueue } from "../foundry/data/queue.ts";
import { createMissing } from "../foundry/data/create-missing.ts";
import type { GameId } from "../foundry/game-id.ts";
import { localize } from "../foundry/i18n.ts";
import { notify } from "../foundry/notifications.ts";
import { htmlToText } from "../foundry/rich-text/html.ts";
import { textToHtml } from "../rules/plain-html.ts";
import { refuse } from "../rules/refusal.ts";
import { gameById, games } from "../story/game.ts";
import type { ActorData } from "./rules/documents.ts";
import { looksLikeCharacter } from "./rules/games.ts";
import { readSource } from "./rules/source.ts";
import { read, refuseGmNotes, withIcons } from "./read.ts";

export interface PastedCharacter extends ActorData {
  /** Whether something was not understood, and so is in its notes. */
  hasRemarks: boolean;
}

/** Reads a text as one character of a game, or refuses it. Its name is blank if the text gives none. */
export async function readCharacter(text: string, gameId: GameId): Promise<PastedCharacter> {
  const reading = read(text, { expected: gameById(gameId)?.text.format });
  refuseGmNotes(reading);
  const [character = refuse("textEmpty")] = reading.characters;
  return { ...character, hasRemarks: reading.remarks.some(({ kind }) => kind !== "link") };
}

/** The traits are written last, so a sheet stays blank until the rest is saved, and the same text can be tried again. */
export function fillCharacter(actor: Actor.Implementation, character: PastedCharacter): Promise<void> {
  return enqueue(actor.uuid, async () => {
    requireOwner(actor);
    const items = withIcons(character.items);
    const [description, notes] = [String(character.system.description), String(character.system.notes)];
    const stored = {
      description: actor.system.description,
      notes: String(foundry.utils.getProperty(actor, "system.notes")),
    };
    const replaced = description && stored.description !== description ? textToHtml(stored.description) : "";
    // The server may have rewritten the HTML of an earlier try, so only the words are compared.
    const isNew = (html: string): boolean =>
      !!html && !(stored.notes && htmlToText(html) && htmlToText(stored.notes).includes(htmlToText(html)));
    const added = [replaced, notes].filter(isNew).join("");
    if (added) await editRichText(actor, "system.notes", stored.notes + added);
    if (description) await editField(actor, "system.description", description);
    if (character.name) await editField(actor, "name", character.name);
    if (character.img) await editField(actor, "img", character.img);
    await createMissing(actor.items, items, (...args) => actor.createEmbeddedDocuments("Item", ...args));
  });
}

/** Resolves to false, and does nothing, if the text is not meant as a character. */
export async function fillIfCharacter(actor: Actor.Implementation, gameId: GameId, text: string): Promise<boolean> {
  const formats = games.map((entry) => entry.text.format);
  if (!looksLikeCharacter(readSource(text).lines, formats)) return false;
  const character = await readCharacter(text, gameId);
  const isPasted = (item: Item.Implementation): boolean => character.items.some(({ _id }) => _id === item.id);
  if (!actor.items.contents.every(isPasted)) refuse("textNotBlank", { name: actor.name });
  await fillCharacter(actor, character);
  if (character.hasRemarks) notify("info", localize("Text.keptInNotes"));
  return true;
}
