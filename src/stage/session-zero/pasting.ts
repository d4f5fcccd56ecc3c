// A pasted character is requested as a blank one, which its player's own client then fills in. On a GM's client, the
// links in the text could find documents that the player may not know of.
import { updateDocument } from "../../foundry/data/writes.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { optionalText } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { games } from "../../story/game.ts";
import { loadText } from "../../story/load-late.ts";
import { openOffer, pastedTextToFill } from "./offer.ts";
import { requestCharacter } from "./offering.ts";

export async function requestPasted(text: string): Promise<void> {
  const { definition } = openOffer() ?? refuse("offerClosed");
  await (await loadText()).readCharacter(optionalText(text), definition.id);
  await requestCharacter("paste", text);
}

/** The request keeps the text until the character has all of it, so one that is cut off is filled after a reload. */
export async function fillPasted(): Promise<void> {
  const [text, { character }] = [pastedTextToFill(), game.user];
  if (!text) return;
  const definition = games.find(({ characterType }) => characterType === character?.type);
  if (character && definition && !character.items.size) {
    const { fillCharacter, readCharacter } = await loadText();
    await fillCharacter(character, await readCharacter(text, definition.id));
  }
  await updateDocument(game.user, { flags: { [SYSTEM]: { request: { detail: "" } } } });
}
