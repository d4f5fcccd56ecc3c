// Foundry does not promise a player the documents of a compendium that they may not browse, and a whole document has
// secrets. So a GM's client stores a profile of each offered character in the offer, and players choose from those.
import { isAnyActor } from "../../foundry/data/documents.ts";
import { awaitAnswer } from "../../foundry/data/writes.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { shorten } from "../../story/rules/telling.ts";

/** All that a player is shown of a character before picking it. It has no notes, and only the names of traits. */
export interface Profile {
  uuid: string;
  name: string;
  img: string;
  description: string;
  /** Each `kind` has a label under `Kind` in `lang/`. */
  traits: { kind: string; name: string }[];
  author: string;
  licence: string;
}

/** Every client loads the offer at login, so a profile holds only the start of a long description. */
const MAX_DESCRIPTION = 500;

export function profileOf(actor: Actor.Implementation): Profile {
  const { uuid, name, img, system, items } = actor;
  const traits = items.contents
    .toSorted((a, b) => a.sort - b.sort)
    .map((item) => ({ kind: "kind" in item.system ? String(item.system.kind) : item.type, name: item.name }))
    .filter(({ kind }) => game.i18n.has(`OL.Kind.${kind}`));
  const { author, licence } = actor.getFlag(SYSTEM, "credits") ?? { author: "", licence: "" };
  return {
    uuid,
    name,
    img: img ?? "",
    description: shorten(system.description, MAX_DESCRIPTION),
    traits,
    author,
    licence,
  };
}

/** Loads a compendium's actors of one type, in one request. */
export async function loadCharacters(collection: string, type: Actor.SubType): Promise<Actor.Implementation[]> {
  const pack: { getDocuments(query: object): Promise<unknown[]> } | undefined = game.packs.get(collection);
  return pack ? (await awaitAnswer(pack.getDocuments({ type }))).filter(isAnyActor) : [];
}
