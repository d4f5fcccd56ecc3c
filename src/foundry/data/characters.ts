// Creating and editing characters, in the ways that both games share.
import { MAX_HTML, optionalText, requiredLine } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { isBlankHtml } from "../rich-text/html.ts";
import { type ActorOrItem, isAnyActor } from "./documents.ts";
import { mergeHtml, overwrittenBy, reportMerged } from "./edit-conflicts.ts";
import { requireOwner } from "./permissions.ts";
import { awaitCreated, type NewItem, updateDocument } from "./writes.ts";

/** Foundry also lists the unsaved copies that it makes of a token, as for a preview. */
const isPlaced = (token: TokenDocument.Implementation): boolean => token.parent?.tokens.get(token.id ?? "") === token;

/** Where a token keeps what it takes from its actor. */
const TOKEN_PATHS: Record<string, string> = { name: "name", img: "texture.src" };

/** Saves one field. Submitting the whole form could undo what somebody else has just changed. */
export async function editField(document: ActorOrItem, path: string, value: unknown): Promise<void> {
  requireOwner(document);
  const { getProperty } = foundry.utils;
  const stored = getProperty(document, path);
  const next = path === "name" ? requiredLine(value) : typeof stored === "string" ? optionalText(value, stored) : value;
  const tokenPath = TOKEN_PATHS[path];
  if (!tokenPath || !isAnyActor(document)) return updateDocument(document, { [path]: next });
  // A character gets its name and picture after it is created, so its tokens follow, unless they were given their own.
  const follows = (token: object): boolean => getProperty(token, tokenPath) === stored;
  const prototype = follows(document.prototypeToken) && { [`prototypeToken.${tokenPath}`]: next };
  await updateDocument(document, { [path]: next, ...prototype });
  for (const token of document.getDependentTokens({ linked: true }).filter(isPlaced).filter(follows))
    await updateDocument(token, { [tokenPath]: next });
}

/**
 * Saves HTML that was written starting from the text `base`, and merges in what other users have changed since.
 * Resolves to the `base` for the next save from the same editor.
 */
export async function editRichText(document: ActorOrItem, path: string, html: string, base?: string): Promise<string> {
  requireOwner(document);
  const stored = (): string => String(foundry.utils.getProperty(document, path));
  const mine = isBlankHtml(html) ? "" : optionalText(html, stored(), MAX_HTML);
  const start = base ?? stored();
  const save = async (text: string): Promise<string | undefined> =>
    (await overwrittenBy(updateDocument(document, { [path]: text }))).get(`${document.uuid}.${path}`);
  let theirs = stored() === start ? await save(mine) : stored();
  if (theirs === undefined) return stored();
  while (theirs !== undefined) theirs = await save(mergeHtml(start, theirs, mine));
  reportMerged();
  // The editor does not show the other user's changes, so its next save must merge them in again.
  return mine;
}

export async function createCharacter(
  type: Actor.SubType,
  name: unknown,
  description: unknown,
  items: NewItem[],
): Promise<Actor.Implementation> {
  if (!game.user.can("ACTOR_CREATE")) refuse("cannotCreate");
  const data = { type, name: requiredLine(name), system: { description: optionalText(description) }, items };
  return awaitCreated(Actor.create(data));
}

/** Copies a character from a compendium into the world. A player who is given it owns it and plays it. */
export async function importCharacter(
  sample: Actor.Implementation,
  player: User.Stored | undefined,
): Promise<Actor.Implementation> {
  const { LIMITED, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const ownership = { default: LIMITED, ...(player && { [player.id]: OWNER }) };
  // An earlier try may have imported it but failed to assign it. That copy is used if it is unchanged.
  const earlierCopy = game.actors.find(
    ({ _stats, ownership: owners, id, items }) =>
      _stats.compendiumSource === sample.uuid &&
      _stats.modifiedTime === _stats.createdTime &&
      items.size === sample.items.size &&
      sample.items.contents.every(({ id: itemId, name }) => items.get(itemId ?? "")?.name === name) &&
      owners[player?.id ?? ""] === OWNER &&
      player?.character?.id !== id,
  );
  const data = { ...game.actors.fromCompendium(sample, { clearFolder: true }), ownership };
  const actor = earlierCopy ?? (await awaitCreated(Actor.create(data)));
  if (player) await updateDocument(player, { character: actor.id });
  return actor;
}
